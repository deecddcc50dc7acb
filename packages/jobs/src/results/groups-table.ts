import { type Cell, nameWriter, type Table } from '@convene/core';
import type { Constraint, RuleSet } from '@convene/grouping';
import type { Solution } from '@convene/pipeline';
import type { PosedNetwork } from '../problem/pose.ts';
import { changeNotes } from './changes.ts';
import { allRounds } from './rounds.ts';

/** What the rules settle for each group. Each has a column of the output. */
export function choicesOf({ limits }: RuleSet): NonNullable<Constraint['choice']>[] {
  return limits.flatMap((rule) => (rule.kind === 'constraint' && rule.choice ? [rule.choice] : []));
}

/** One row for each user in each round: the groups in order, then the unplaced. The rows can be read more than once. */
export function groupsTable(rounds: readonly Solution[], posed: PosedNetwork, isNumbered = false): Table {
  const { network, traits, rules, problem } = posed;
  const choices = choicesOf(rules);
  const written = nameWriter(allRounds(rounds));
  const { userIds } = network;
  function* rowsOf(solution: Solution, round: number): Generator<Cell[]> {
    const changeOf = changeNotes(solution, problem.earlier?.[round]);
    const noteOn = (user: number): string | null =>
      [changeOf(user), Number.isNaN(traits.homes.lat[user]) && 'no known position'].filter(Boolean).join('; ') || null;
    const number = isNumbered ? [round + 1] : [];
    for (const { group, users } of solution.groups) {
      const chosen = choices.map((choice) => choice.of(users));
      for (const user of users) yield [written(group), userIds[user], null, noteOn(user), ...number, ...chosen];
    }
    const none = choices.map(() => null);
    for (const { user, reason } of solution.unplaced)
      yield [null, userIds[user], reason, noteOn(user), ...number, ...none];
  }
  return {
    columns: [
      { name: 'group', type: written === Number ? 'integer' : 'text' },
      { name: 'user', type: 'text' },
      { name: 'reason', type: 'text' },
      { name: 'note', type: 'text' },
      ...(isNumbered ? [{ name: 'round', type: 'integer' as const }] : []),
      ...choices.map(({ column }) => ({ name: column, type: 'text' as const })),
    ],
    rows: {
      *[Symbol.iterator](): Generator<Cell[]> {
        for (const [round, solution] of rounds.entries()) yield* rowsOf(solution, round);
      },
    },
  };
}
