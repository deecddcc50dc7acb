import { randomUUID } from 'node:crypto';
import { isoTime, type JobState, queueRun, type RunRecord, unfinishedRun } from '@convene/cluster';
import { nextTime, type Schedule } from './schedule.ts';

export interface Claim {
  readonly run: RunRecord;
  /** Proves to later updates that the lease is still this claim's. */
  readonly token: string;
}

/** Queues one run if any scheduled time has passed, however many have, but never while another is unfinished. */
export function followSchedule(job: JobState, schedule: Schedule | undefined, now: number): void {
  const next = (): number | undefined => schedule && nextTime(schedule, job.name, Date.parse(job.coveredUntil));
  let due = next();
  if (due !== undefined && due <= now && !unfinishedRun(job)) {
    queueRun(job, now, { trigger: 'schedule', force: false });
    due = next();
  }
  job.nextRunAt = due === undefined ? undefined : isoTime(due);
}

/** Takes the unfinished run, unless a living coordinator holds the job. */
export function claimRun(job: JobState, now: number, leaseMs: number): Claim | undefined {
  const run = unfinishedRun(job);
  if (!run || (job.lease && job.lease.until > now)) return undefined;
  job.lease = { token: randomUUID(), until: now + leaseMs };
  // A run that was being published may be on the disk already, so it stays beyond cancelling.
  if (run.state === 'queued') run.state = 'running';
  run.attempts++;
  return { run, token: job.lease.token };
}

/** The claim's run, unless it was cancelled or taken over since. */
export function claimedRun(job: JobState, { run, token }: Claim): RunRecord | undefined {
  const unfinished = unfinishedRun(job);
  const isSame = job.lease?.token === token && unfinished?.id === run.id && unfinished.state !== 'queued';
  return isSame ? unfinished : undefined;
}
