import { type Grouping, inNameOrder, withUnplaced } from '@convene/core';
import type { Attempt } from '../attempt.ts';
import { nameGroups } from './naming.ts';
import { reasonsFor } from './reasons.ts';
import { verify } from './verify.ts';

/** The groups of an attempt, named and verified, with a reason for everyone who is in none. */
export function merge({ run, plan, drafts }: Attempt): Grouping {
  const groups = drafts.map(({ members }) => members.sort((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
  const named = inNameOrder(nameGroups(run.problem, groups));
  const grouping = withUnplaced({ groups: named, unplaced: [] }, reasonsFor(run, plan, groups));
  verify(run, plan.areas, grouping);
  return grouping;
}
