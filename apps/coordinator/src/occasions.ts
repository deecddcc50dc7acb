// A job may publish several runs for one dinner. Only the last of them counts as having happened.
import type { RunRecord } from '@convene/cluster';
import type { Job } from './jobs-file.ts';
import type { Manifest } from './published-folder.ts';
import { nextTime } from './schedule.ts';

type Scheduled = Pick<Job, 'name' | 'schedule'>;

/** The occasion of a run that follows one for `latest`. An occasion goes by the time of its first run. */
export function occasionOf(
  { name, schedule }: Scheduled,
  run: Pick<RunRecord, 'createdAt' | 'amend'>,
  latest: string | undefined,
): string {
  if (latest === undefined) return run.createdAt;
  const isSamePeriod = schedule && Date.parse(run.createdAt) < nextTime(schedule, name, Date.parse(latest));
  return run.amend || isSamePeriod ? latest : run.createdAt;
}

/**
 * The last run of each occasion, oldest first. A run's manifest names its occasion, so that a later change of the
 * schedule does not rewrite history. For one that does not, the schedule tells.
 */
export function lastOfEachOccasion(job: Scheduled, runs: readonly Manifest[]): Map<string, Manifest> {
  const last = new Map<string, Manifest>();
  let occasion: string | undefined;
  for (const run of runs) {
    occasion = run.occasion ?? occasionOf(job, run, occasion);
    last.set(occasion, run);
  }
  return last;
}

/** The runs that fall outside the job's `keepRuns`. Those that were replaced push no other run out of the history. */
export function runsToRetire(job: Scheduled & Pick<Job, 'keepRuns'>, runs: readonly Manifest[]): Manifest[] {
  const history = [...lastOfEachOccasion(job, runs).values()].slice(-job.keepRuns);
  const replaced = runs.filter((run) => !history.includes(run));
  const kept = new Set([...replaced, ...history].slice(-job.keepRuns));
  return runs.filter((run) => !kept.has(run));
}
