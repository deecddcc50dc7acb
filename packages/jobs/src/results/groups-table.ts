import type { Cell, Grouping, Table } from '@convene/core';
import type { PosedNetwork } from '../problem/pose.ts';

/** One row for each user: the groups in order, then the unplaced. The rows can be read more than once. */
export function groupsTable({ groups, unplaced }: Grouping, { network, traits }: PosedNetwork): Table {
  const { userIds } = network;
  const noteOn = (user: number): string | null => (Number.isNaN(traits.homes.lat[user]) ? 'no known position' : null);
  return {
    columns: [
      { name: 'group', type: 'integer' },
      { name: 'user', type: 'text' },
      { name: 'reason', type: 'text' },
      { name: 'note', type: 'text' },
    ],
    rows: {
      *[Symbol.iterator](): Generator<Cell[]> {
        for (const { group, users } of groups)
          for (const user of users) yield [Number(group), userIds[user], null, noteOn(user)];
        for (const { user, reason } of unplaced) yield [null, userIds[user], reason, noteOn(user)];
      },
    },
  };
}
