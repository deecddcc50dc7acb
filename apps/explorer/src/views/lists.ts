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

/** The members of one group, or else everyone, as `convene group` writes them but without the `note`. */
export function groupsDownload({ grouping, tableOf }: Scene, only?: number): Table {
  const { columns, rows } = tableOf(only === undefined ? grouping : { groups: [grouping.groups[only]], unplaced: [] });
  const note = columns.findIndex(({ name }) => name === 'note');
  function* withoutNote(): Generator<Cell[]> {
    for (const row of rows) yield row.toSpliced(note, 1);
  }
  return { columns: columns.toSpliced(note, 1), rows: withoutNote() };
}
