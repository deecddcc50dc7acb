import { countSizes, SMALLEST_GROUP } from '@convene/grouping';
import type { Area } from '../plan/areas.ts';
import type { Run } from '../run.ts';

export interface Outcome {
  readonly groups: readonly (readonly number[])[];
  readonly unplaced: ReadonlyMap<number, string>;
}

function fail(fault: string): never {
  throw new Error(`The result failed its last check, and nothing was written: ${fault}. Please report this as a bug.`);
}

function checkEveryoneOnce({ problem }: Run, { groups, unplaced }: Outcome): void {
  const times = new Int32Array(problem.space.size);
  for (const user of problem.users) times[user] = -1;
  for (const users of [...groups, unplaced.keys()]) for (const user of users) times[user]++;
  if (times.includes(-1)) fail('someone is missing');
  if (times.some((extra) => extra > 0)) fail('someone stands twice, or does not take part');
}

function checkSizes(run: Run, areas: readonly Area[], { groups }: Outcome): void {
  const planned = areas.flatMap((area) => area.sizes).sort((a, b) => b - a);
  const made = groups.map((members) => members.length).sort((a, b) => b - a);
  const least = run.fullOnly ? run.groupSize : SMALLEST_GROUP;
  const stray = made.find((size, rank) => size < least || size > Math.max(planned[rank] ?? 0, run.groupSize));
  if (stray !== undefined) fail(`a group has ${stray} members`);
  const isAsPlanned = made.length === planned.length && made.every((size, rank) => size === planned[rank]);
  const { rules, users } = run.problem;
  // Only a rule that can touch somebody excuses other sizes than the planned ones.
  if (!isAsPlanned && !rules.startTogether && !rules.canBind(users)) {
    fail(`the sizes are ${JSON.stringify(countSizes(groups))}, which is not what was planned`);
  }
}

function checkRules({ problem: { rules } }: Run, { groups }: Outcome): void {
  for (const members of groups) {
    const broken = rules.brokenBy(members);
    if (broken) fail(`a group breaks ${broken.label}`);
  }
}

/** The merger's last check, made before anything is written. It trusts nothing that came back from a worker. */
export function verify(run: Run, areas: readonly Area[], outcome: Outcome): void {
  checkEveryoneOnce(run, outcome);
  checkSizes(run, areas, outcome);
  checkRules(run, outcome);
}
