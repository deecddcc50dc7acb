import { type RuleInput, RuleSet, usualSize } from '@convene/grouping';
import type { Problem } from '../run.ts';
import type { RuleTables } from './rule-tables.ts';

/** Puts a problem together from its users, its tables of rules, and any rules that need more than ids. */
export function problemOf(
  base: Pick<Problem, 'space' | 'users' | 'settings'>,
  tables: RuleTables,
  input: Omit<RuleInput, 'largestGroup'>,
): Problem {
  const largestGroup = usualSize(base.settings);
  return {
    ...base,
    waited: tables.waited,
    claimToSeat: tables.claimToSeat,
    rules: RuleSet.of({ ...tables, ...input, largestGroup }),
  };
}
