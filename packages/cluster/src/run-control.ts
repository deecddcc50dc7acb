import { InputError } from '@convene/core';
import type { Cluster } from './cluster.ts';
import { endRun, hasEnded, type JobState, queueRun, type RunRecord, unfinishedRun } from './job-state.ts';
import { JobStore } from './job-store.ts';
import { isServed } from './presence.ts';
import { RunBuffers } from './run-buffers.ts';
import { pause } from './waiting.ts';

const POLL_MS = 250;
/** How many looks in a row may fail while Redis restarts, or a coordinator writes its records back. */
const MAX_FAILED_LOOKS = 120;

/** The job or run is unknown, or its state does not allow the request. */
export class RunRefusal extends InputError {
  constructor(
    readonly kind: 'unknown' | 'conflict',
    message: string,
  ) {
    super(message);
  }
}

function unknownJob(name: string, jobs: readonly JobState[]): RunRefusal {
  const hint =
    jobs.length > 0
      ? `The jobs are: ${jobs.map((job) => job.name).join(', ')}.`
      : 'No coordinator has used this Redis and prefix yet.';
  return new RunRefusal('unknown', `There is no job ${JSON.stringify(name)}. ${hint}`);
}

/** What operators do to runs, from the command line or over HTTP. A coordinator notices the change and acts on it. */
export class RunControl {
  private readonly store: JobStore;

  constructor(private readonly cluster: Cluster) {
    this.store = new JobStore(cluster);
  }

  /** All jobs, or the one named. */
  async jobs(name?: string): Promise<JobState[]> {
    const jobs = await this.store.all();
    if (name !== undefined && !jobs.some((job) => job.name === name)) throw unknownJob(name, jobs);
    return jobs.filter((job) => name === undefined || job.name === name);
  }

  /** Newest first. */
  async list(job?: string): Promise<RunRecord[]> {
    const runs = (await this.jobs(job)).flatMap((state) => state.runs);
    return runs.sort((one, other) => Date.parse(other.createdAt) - Date.parse(one.createdAt));
  }

  /** A job's name stands for its newest run. */
  async show(idOrJob: string): Promise<RunRecord> {
    const run = (await this.list()).find(({ id, job }) => id === idOrJob || job === idOrJob);
    if (!run) throw new RunRefusal('unknown', `There is no run ${JSON.stringify(idOrJob)}.`);
    return run;
  }

  isServed(job: string): Promise<boolean> {
    return isServed(this.cluster, job);
  }

  async awaitEnd(id: string, signal: AbortSignal, onLook: (run: RunRecord) => void): Promise<RunRecord> {
    for (let failedLooks = 0; ; await pause(POLL_MS, signal)) {
      signal.throwIfAborted();
      try {
        const run = await this.show(id);
        if (hasEnded(run)) return run;
        failedLooks = 0;
        onLook(run);
      } catch (error) {
        if (++failedLooks < MAX_FAILED_LOOKS) continue;
        throw new Error(`Lost sight of run ${id}, which may still go on. ${(error as Error).message}`);
      }
    }
  }

  async start(name: string, { force, amend }: { force: boolean; amend: boolean }): Promise<RunRecord> {
    await this.jobs(name);
    return this.changeNewest(name, (job, now) => {
      const busy = unfinishedRun(job);
      if (busy) throw new RunRefusal('conflict', `Run ${busy.id} is still ${busy.state}. A job never overlaps itself.`);
      if (amend && !job.lastSuccess)
        throw new RunRefusal('conflict', `${name} has published no run that could be amended.`);
      queueRun(job, now, { trigger: 'manual', force, amend: amend || undefined });
    });
  }

  async cancel(idOrJob: string): Promise<RunRecord> {
    const cancelled = await this.changeRun(idOrJob, (job, run, now) => {
      if (hasEnded(run) || run.state === 'publishing') {
        throw new RunRefusal('conflict', `It is too late to cancel ${run.id}: its state is ${run.state}.`);
      }
      endRun(job, run, now, { state: 'cancelled' });
    });
    await new RunBuffers(this.cluster, cancelled.id).discard();
    return cancelled;
  }

  retry(idOrJob: string, force: boolean): Promise<RunRecord> {
    return this.changeRun(idOrJob, (_, run) => {
      if (run.state !== 'failed' && run.state !== 'cancelled') {
        throw new RunRefusal('conflict', `Only a failed or cancelled run can be retried; ${run.id} is ${run.state}.`);
      }
      const fresh = { state: 'queued', attempts: 0, endedAt: undefined, failure: undefined } as const;
      Object.assign(run, fresh, { force: force || run.force });
    });
  }

  private async changeRun(
    idOrJob: string,
    change: (job: JobState, run: RunRecord, now: number) => void,
  ): Promise<RunRecord> {
    const { id, job: name } = await this.show(idOrJob);
    return this.changeNewest(name, (job, now) => {
      const [newest] = job.runs;
      if (newest?.id !== id) throw new RunRefusal('conflict', `Run ${id} is no longer the newest of its job.`);
      change(job, newest, now);
    });
  }

  private async changeNewest(name: string, change: (job: JobState, now: number) => void): Promise<RunRecord> {
    const changed = await this.store.update(name, (job, now) => {
      if (!job) throw unknownJob(name, []);
      change(job, now);
      return job;
    });
    return changed.runs[0];
  }
}
