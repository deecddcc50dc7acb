import type { Progress } from '@convene/core';
import type { Failure } from './failure.ts';

export const JOB_STATE_VERSION = 1;
export const OUTCOMES = ['succeeded', 'failed', 'cancelled'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const KEPT_RECORDS = 30;

/** The figures of a published run. Times here and below are ISO 8601, in UTC. */
export interface RunResult {
  readonly finishedAt: string;
  readonly users: number;
  readonly groups: number;
  readonly unplaced: number;
  readonly meanDistance: number | null;
  /** Rows used, by input table. */
  readonly rowsUsed: Readonly<Record<string, number>>;
  readonly rowsSetAside: number;
  /** By stage. */
  readonly seconds: Readonly<Record<string, number>>;
}

export interface RunRecord {
  /** The job's name and the folder's. */
  readonly id: string;
  readonly job: string;
  /** Names the published folder. Within a job it only ever rises. */
  readonly createdAt: string;
  readonly trigger: 'schedule' | 'manual';
  state: 'queued' | 'running' | 'publishing' | Outcome;
  force: boolean;
  /** It keeps the groups of the latest published run, and takes that run's place in the history. */
  readonly amend?: true | undefined;
  /** How often a coordinator has taken the run up. */
  attempts: number;
  progress?: Progress;
  /** What the run is waiting for. */
  obstacle?: string;
  endedAt?: string;
  failure?: Failure;
  result?: RunResult;
}

/** All that Redis knows of a job. It changes only as a whole, so two processes can never both start or claim a run. */
export interface JobState {
  readonly version: typeof JOB_STATE_VERSION;
  /** Rises with every change, so that a coordinator can tell when Redis has lost some. */
  revision: number;
  readonly name: string;
  /** Every scheduled time up to this one has had its run. */
  coveredUntil: string;
  nextRunAt?: string;
  /** Held by the coordinator that is working on the job. `until` is by Redis's clock, in milliseconds. */
  lease?: { token: string; until: number };
  /** Newest first. Only the newest can be unfinished. */
  runs: RunRecord[];
  outcomes: Record<Outcome, number>;
  lastSuccess?: RunResult;
}

export function isoTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

/** Such as `2027-01-02T03-00-00Z`: it sorts by time, and suits any file system. */
export function folderOf({ createdAt }: Pick<RunRecord, 'createdAt'>): string {
  return createdAt.replace('.000Z', 'Z').replaceAll(':', '-');
}

export function newJobState(name: string, coveredUntil: string): JobState {
  const outcomes = { succeeded: 0, failed: 0, cancelled: 0 };
  return { version: JOB_STATE_VERSION, revision: 0, name, coveredUntil, runs: [], outcomes };
}

export function hasEnded(run: RunRecord): boolean {
  return (OUTCOMES as readonly string[]).includes(run.state);
}

export function unfinishedRun({ runs: [newest] }: JobState): RunRecord | undefined {
  return newest && !hasEnded(newest) ? newest : undefined;
}

/** Adds a run, which stands for every scheduled time that has passed. */
export function queueRun(job: JobState, now: number, how: Pick<RunRecord, 'trigger' | 'force' | 'amend'>): RunRecord {
  const second = Math.max(Math.floor(now / 1000), Math.floor(Date.parse(job.coveredUntil) / 1000) + 1);
  const createdAt = isoTime(second * 1000);
  const id = `${job.name}-${folderOf({ createdAt })}`;
  const run: RunRecord = { id, job: job.name, createdAt, ...how, state: 'queued', attempts: 0 };
  job.coveredUntil = createdAt;
  job.runs = [run, ...job.runs].slice(0, KEPT_RECORDS);
  return run;
}

export type Ending =
  | { readonly state: 'succeeded'; readonly result: RunResult }
  | { readonly state: 'failed'; readonly failure: Failure }
  | { readonly state: 'cancelled' };

export function endRun(job: JobState, run: RunRecord, now: number, ending: Ending): void {
  Object.assign(run, ending, { endedAt: isoTime(now), progress: undefined, obstacle: undefined });
  job.outcomes[ending.state]++;
  if (ending.state === 'succeeded') job.lastSuccess = ending.result;
}
