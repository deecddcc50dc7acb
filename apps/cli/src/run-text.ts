import type { JobState, RunRecord } from '@convene/cluster';

function gist({ progress, obstacle, failure, result }: RunRecord): string {
  if (failure) return `${failure.cause}: ${failure.message}`;
  if (result) {
    const distance = result.meanDistance?.toFixed(4) ?? 'none';
    return `${result.users} users in ${result.groups} groups, ${result.unplaced} unplaced, mean distance ${distance}`;
  }
  if (obstacle) return obstacle;
  return progress ? `${progress.stage}${progress.total > 0 ? ` ${progress.done}/${progress.total}` : ''}` : '';
}

/** Pads the first column, and leaves out rows with nothing in the second. */
function aligned(rows: readonly (readonly [string, string | undefined])[]): string {
  const width = Math.max(...rows.map(([first]) => first.length));
  return rows.flatMap(([first, second]) => (second ? `${first.padEnd(width)}  ${second}`.trimEnd() : [])).join('\n');
}

export function describeRun(run: RunRecord): string {
  const stages = Object.entries(run.result?.seconds ?? {}).map(([stage, seconds]) => `${stage} ${seconds.toFixed(1)}`);
  return aligned([
    ['run', run.id],
    ['state', run.state],
    [run.failure ? 'why' : 'outcome', run.endedAt && gist(run)],
    ['progress', run.endedAt ? undefined : gist(run)],
    ['trigger', run.trigger + (run.amend ? ', amending' : '') + (run.force ? ', forced' : '')],
    ['created', run.createdAt],
    ['ended', run.endedAt],
    ['attempts', run.attempts > 1 ? String(run.attempts) : undefined],
    ['seconds', stages.join(', ')],
  ]);
}

export function describeRuns(runs: readonly RunRecord[], jobs: readonly JobState[]): string {
  if (jobs.length === 0) return 'No coordinator has used this Redis and prefix yet.';
  const stateWidth = 'publishing'.length;
  const past = aligned(runs.map((run) => [run.id, `${run.state.padEnd(stateWidth)}  ${gist(run)}`]));
  const next = aligned(jobs.map((job) => [job.name, job.nextRunAt ? `next run at ${job.nextRunAt}` : 'no schedule']));
  return `${past || 'No runs yet.'}\n\n${next}`;
}
