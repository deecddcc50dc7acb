import type { Cell, Table } from '@convene/core';
import type { GroupOrder, GroupRow, Page, UnplacedRow } from '../answers.ts';
import type { Scene } from '../scene.ts';
import { groupRow } from './group.ts';
import { pageOf } from './paging.ts';

export function groupList(scene: Scene, order: GroupOrder, page: number): Page<GroupRow> {
  const { ofGroup } = scene.scores;
  const groups = [...ofGroup.keys()];
  if (order !== 'name') {
    const sign = order === 'closest' ? 1 : -1;
    // A group of one has no distance, and comes last either way.
    const keys = ofGroup.map((distance) => (Number.isNaN(distance) ? 2 : sign * distance));
    groups.sort((a, b) => keys[a] - keys[b]);
  }
  return pageOf(groups, page, (group) => groupRow(scene, group));
}

export function unplacedList({ grouping, network }: Scene, page: number): Page<UnplacedRow> {
  return pageOf(grouping.unplaced, page, ({ user, reason }) => ({ id: network.userIds[user], reason }));
}

/** The members of one group, or else everyone, in the form that `--groups` reads. */
export function groupsTable({ grouping, network }: Scene, only?: number): Table {
  function* rows(): Generator<Cell[]> {
    const { groups, unplaced } = grouping;
    for (const { group, users } of only === undefined ? groups : [groups[only]]) {
      for (const user of users) yield [group, network.userIds[user], null];
    }
    if (only === undefined) for (const { user, reason } of unplaced) yield [null, network.userIds[user], reason];
  }
  return { columns: ['group', 'user', 'reason'].map((name) => ({ name, type: 'text' })), rows: rows() };
}
