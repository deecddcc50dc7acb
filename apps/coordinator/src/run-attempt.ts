import {
  type Cluster,
  describeFailure,
  type Ending,
  endRun,
  folderOf,
  type JobState,
  type Log,
  pause,
  RunBuffers,
  RunFailure,
  type RunRecord,
  sparingWarner,
} from '@convene/cluster';
import type { CoordinatorSettings } from '@convene/settings';
import { type Claim, claimedRun } from './claim.ts';
import type { JobLedger } from './job-ledger.ts';
import type { Job } from './jobs-file.ts';
import { runsToRetire } from './occasions.ts';
import { produceApart } from './produce-apart.ts';
import { PublishedFolder, removeScratch } from './published-folder.ts';

export const TICK_MS = 250;
/** A run that so many coordinators have died over is the likely cause. */
const MAX_ATTEMPTS = 10;

export interface JobContext {
  readonly job: Job;
  readonly ledger: JobLedger;
  readonly cluster: Cluster;
  readonly settings: CoordinatorSettings;
  readonly log: Log;
  /** Aborts when the coordinator stops. */
  readonly stopping: AbortSignal;
}

/** One coordinator's try at a run that it has claimed. Every step may be cut short, and repeated by the next try. */
export class RunAttempt {
  /** Aborts with a `RunFailure` to fail the run, and with no reason to let go of it. */
  private readonly abort = new AbortController();
  private readonly news: Pick<RunRecord, 'progress' | 'obstacle'> = {};
  private readonly folder: PublishedFolder;
  private readonly log: Log;
  private readonly warn: (error: unknown) => void;

  constructor(
    private readonly context: JobContext,
    private readonly claim: Claim,
  ) {
    this.folder = new PublishedFolder(context.job.folder);
    this.log = context.log.child({ run: claim.run.id });
    this.warn = sparingWarner(this.log, 'cannot keep the record of the run up to date');
  }

  async carryOut(): Promise<void> {
    const { trigger, attempts } = this.claim.run;
    this.log.info({ trigger, attempt: attempts }, 'run started');
    const done = new AbortController();
    const holding = this.holdLease(done.signal);
    const ending = await this.produceAndPublish().catch((error) => this.endingOf(error));
    await this.persistently(() => this.tidyRedis(ending));
    done.abort();
    await holding;
    const held = await this.persistently(() =>
      this.context.ledger.update((job, now) => this.release(job, now, ending)),
    );

    if (ending?.state === 'succeeded') this.log.info(ending.result, 'run published');
    else if (ending?.state === 'failed' && held !== false) this.log.error(ending.failure, 'run failed');
    else this.log.info(this.wasCancelled() ? 'run cancelled' : 'run left to the next coordinator');
  }

  /** Renews the lease, reports progress, and aborts the work when there is a reason to. */
  private async holdLease(done: AbortSignal): Promise<void> {
    const { job, ledger, settings, stopping } = this.context;
    const deadline = performance.now() + job.runTimeout * 1000;
    const renew = (state: JobState, now: number): boolean => {
      const run = claimedRun(state, this.claim);
      if (!run) return false;
      state.lease = { token: this.claim.token, until: now + settings.lockSeconds * 1000 };
      Object.assign(run, this.news);
      return true;
    };
    while (!done.aborted) {
      if (stopping.aborted || (await ledger.update(renew).catch(this.warn)) === false) this.abort.abort();
      if (performance.now() > deadline) {
        this.abort.abort(new RunFailure('timeout', `The run did not end within runTimeout, ${job.runTimeout} s.`));
      }
      await pause(TICK_MS, done);
    }
  }

  private async produceAndPublish(): Promise<Ending> {
    const { folder } = this;
    const name = folderOf(this.claim.run);
    await folder.removeScratches();
    const scratch = await folder.makeScratch();
    try {
      if (!(await folder.runs()).includes(name)) await this.produce(scratch);
      await this.beginPublishing();
      await folder.publish(scratch, name);
      await this.retireOldRuns(scratch).catch(sparingWarner(this.log, 'cannot remove old runs'));
      return { state: 'succeeded', result: (await folder.manifest(name)).result };
    } finally {
      await removeScratch(scratch).catch(sparingWarner(this.log, 'cannot remove unfinished files'));
    }
  }

  private async retireOldRuns(scratch: string): Promise<void> {
    const { folder } = this;
    const { job } = this.context;
    const old = job.grouping.continuity
      ? runsToRetire(job, await folder.manifests()).map(folderOf)
      : (await folder.runs()).slice(0, -job.keepRuns);
    await folder.retire(scratch, old);
  }

  private async produce(scratch: string): Promise<void> {
    const { job, ledger, cluster, settings } = this.context;
    const { run } = this.claim;
    if (run.attempts > MAX_ATTEMPTS) {
      throw new RunFailure('crash', `${MAX_ATTEMPTS} coordinators in a row fell silent during this run.`);
    }
    // The run before this one can no longer be retried, and an earlier try at this one may have left flows behind.
    const [, before] = ledger.known.runs;
    if (before) await new RunBuffers(cluster, before.id).discard().catch(this.warn);
    await new RunBuffers(cluster, run.id).withdraw().catch(this.warn);
    await produceApart(
      { job, run, settings, scratch },
      {
        onProgress: (progress) => {
          this.news.progress = progress;
        },
        onObstacle: (obstacle) => {
          if (obstacle && obstacle !== this.news.obstacle) this.log.warn({ obstacle }, 'run is waiting');
          this.news.obstacle = obstacle;
        },
      },
      this.abort.signal,
    );
  }

  /** The point of no return: a cancel that came before it wins, and one that comes after it is refused. */
  private async beginPublishing(): Promise<void> {
    const mayPublish = await this.persistently(() =>
      this.context.ledger.update((job) => {
        const run = claimedRun(job, this.claim);
        if (run) run.state = 'publishing';
        return run !== undefined;
      }),
    );
    if (mayPublish) return;
    this.abort.abort();
    this.abort.signal.throwIfAborted();
  }

  /** Undefined if the run is not this try's to end. */
  private endingOf(error: unknown): Ending | undefined {
    const { aborted, reason } = this.abort.signal;
    if (aborted && !(reason instanceof RunFailure)) return undefined;
    const failure = describeFailure(error);
    const isFileError = (error as NodeJS.ErrnoException).path !== undefined;
    return { state: 'failed', failure: isFileError ? { ...failure, cause: 'disk' } : failure };
  }

  private wasCancelled(): boolean {
    return this.context.ledger.known.runs.some(({ id, state }) => id === this.claim.run.id && state === 'cancelled');
  }

  /** Comes before the record says that the run has ended, so that a crash between the two leaves nothing behind. */
  private async tidyRedis(ending: Ending | undefined): Promise<void> {
    const buffers = new RunBuffers(this.context.cluster, this.claim.run.id);
    if (ending?.state === 'succeeded' || this.wasCancelled()) await buffers.discard();
    else if (ending) await buffers.withdraw();
  }

  /** Tells whether the run was still this try's. One that was taken over fails only because its scratch is gone. */
  private release(job: JobState, now: number, ending: Ending | undefined): boolean {
    const run = claimedRun(job, this.claim);
    if (run && ending) endRun(job, run, now, ending);
    // An orderly stop is not held against the run.
    else if (run) run.attempts--;
    if (job.lease?.token === this.claim.token) job.lease = undefined;
    return run !== undefined;
  }

  /** Tries until Redis is back. Gives undefined if the coordinator stops first. */
  private async persistently<Value>(step: () => Promise<Value>): Promise<Value | undefined> {
    for (;;) {
      try {
        return await step();
      } catch (error) {
        this.warn(error);
        if (this.context.stopping.aborted) return undefined;
        await pause(TICK_MS, this.context.stopping);
      }
    }
  }
}
