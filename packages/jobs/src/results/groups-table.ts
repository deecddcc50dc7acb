import { type Cell, type Grouping, nameWriter, type Table } from '@convene/core';
import type { Constraint, RuleSet } from '@convene/grouping';
import type { PosedNetwork } from '../problem/pose.ts';

/** What the rules settle for each group. Each has a column of the output. */
export function choicesOf({ limits }: RuleSet): NonNullable<Constraint['choice']>[] {
  return limits.flatMap((rule) => (rule.kind === 'constraint' && rule.choice ? [rule.choice] : []));
}

/** One row for each user: the groups in order, then the unplaced. The rows can be read more than once. */
export function groupsTable({ groups, unplaced }: Grouping, { network, traits, rules }: PosedNetwork): Table {
  const choices = choicesOf(rules);
  const written = nameWriter({ groups });
  const { userIds } = network;
  const noteOn = (user: number): string | null => (Number.isNaN(traits.homes.lat[user]) ? 'no known position' : null);
  return {
    columns: [
      { name: 'group', type: written === Number ? 'integer' : 'text' },
      { name: 'user', type: 'text' },
      { name: 'reason', type: 'text' },
      { name: 'note', type: 'text' },
      ...choices.map(({ column }) => ({ name: column, type: 'text' as const })),
    ],
    rows: {
      *[Symbol.iterator](): Generator<Cell[]> {
        for (const { group, users } of groups) {
          const chosen = choices.map((choice) => choice.of(users));
          for (const user of users) yield [written(group), userIds[user], null, noteOn(user), ...chosen];
        }
        const none = choices.map(() => null);
        for (const { user, reason } of unplaced) yield [null, userIds[user], reason, noteOn(user), ...none];
      },
    },
  };
}
