import { counted, type Grouping, InputError } from '@convene/core';
import { type EarlierRun, fittedNowhere, type Problem } from '@convene/pipeline';
import type { PlanSettings } from '@convene/settings';
import type { IdMatcher } from './rule-tables.ts';

interface History extends Pick<Problem, 'earlier' | 'waited' | 'claimToSeat'> {
  /** The runs that are not kept, whose meetings are not to be repeated. */
  readonly previous: Int32Array[];
}

/** What the earlier runs, oldest first, mean for this one. */
export function historyOf(
  files: readonly Grouping<string>[],
  matcher: IdMatcher,
  { continuity, keepMargin, rounds = 1 }: Pick<PlanSettings, 'continuity' | 'keepMargin' | 'rounds'>,
  userCount: number,
  notes: string[],
): History {
  const keeps = continuity === 'keep' && files.length > 0;
  if (continuity && files.length === 0) notes.push('--continuity did nothing, as there is no earlier run.');
  if (keepMargin !== undefined && continuity !== 'keep')
    notes.push('--keep-margin did nothing without --continuity keep.');
  if (keeps && files.length < rounds) {
    throw new InputError(
      `--rounds ${rounds} with --continuity keep amends the last ${rounds} rounds, but --previous has ${counted(files.length, 'round')}.`,
    );
  }
  // People leave, so older runs are expected to name strangers.
  const runs = files.map((file, at) => matcher.groups(file, at === files.length - 1 ? '--previous' : undefined));
  const firstKept = keeps ? runs.length - rounds : runs.length;
  const earlier = runs.slice(firstKept).map(({ groupOf, names, waited }, at): EarlierRun => {
    const { groups, unplaced } = files[firstKept + at];
    const refused = { groups: [], unplaced: unplaced.filter(({ reason }) => fittedNowhere(reason)) };
    return {
      groupOf,
      names,
      waited,
      sizes: groups.map(({ users }) => users.length),
      fittedNowhere: matcher.groups(refused).waited,
    };
  });
  const sharesNobody = keeps && earlier.every(({ groupOf }) => groupOf.every((group) => group < 0));
  if (sharesNobody)
    notes.push('--continuity keep did nothing, as nobody who takes part had a group in the latest run.');
  // With the same seed every week, the lot alone would fall on the same people.
  const claimToSeat = new Int32Array(userCount);
  for (const { waited } of runs) for (let user = 0; user < userCount; user++) claimToSeat[user] += waited[user];
  return {
    previous: runs.slice(0, firstKept).map(({ groupOf }) => groupOf),
    earlier: keeps && !sharesNobody ? earlier : undefined,
    waited: runs.at(-1)?.waited ?? new Uint8Array(userCount),
    claimToSeat,
  };
}
