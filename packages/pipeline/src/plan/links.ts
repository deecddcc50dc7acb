import { listLength } from '@convene/core';
import type { Neighbours } from '@convene/similarity';
import type { Run } from '../run.ts';
import type { Links } from '../tasks/cut-links.ts';

export const NEIGHBOURS = 16;
/** The weight of a link whose lead is the average, on top of the 1 that every link has. */
const AVERAGE_WEIGHT = 3;
const MAX_WEIGHT = 255;

function weightsOf(leads: Float32Array): Uint8Array {
  let total = 0;
  for (let at = 0; at < leads.length; at++) total += leads[at];
  const scale = total > 0 ? (AVERAGE_WEIGHT * leads.length) / total : 0;
  const weights = new Uint8Array(leads.length);
  for (let at = 0; at < leads.length; at++) weights[at] = Math.min(MAX_WEIGHT, 1 + leads[at] * scale);
  return weights;
}

/**
 * Each member's links to users. `rows` are the members' among the neighbours.
 * A link weighs by its lead: how much nearer it is than the furthest neighbour, whom the user could have instead.
 * Everyone with a tie and a lead is linked too. Linking the other ties as well makes the parts, and the groups, worse.
 * Where fewer neighbours were sought, a tie weighs less in proportion, or it would outweigh them.
 */
export function linksOf(
  run: Run,
  members: Int32Array,
  { others, distances, count }: Neighbours,
  rows: Int32Array,
  mayLink: (user: number) => boolean = () => true,
): Links {
  const { space } = run;
  const tieCount = (user: number): number => space.ties.reduce((ties, lists) => ties + listLength(lists, user), 0);
  const start = new Int32Array(members.length + 1);
  const items = new Int32Array(members.reduce((most, user) => most + count + tieCount(user), 0));
  const leads = new Float32Array(items.length);
  let length = 0;
  for (let position = 0; position < members.length; position++) {
    const user = members[position];
    const first = rows[position] * count;
    let end = first + count;
    while (end > first && others[end - 1] < 0) end--;
    for (let at = first; at < end; at++) {
      items[length] = others[at];
      leads[length++] = distances[end - 1] - distances[at];
    }
    for (const ties of space.ties) {
      for (let at = ties.start[user]; end > first && at < ties.start[user + 1]; at++) {
        const tied = ties.items[at];
        let known = first;
        while (known < end && others[known] !== tied) known++;
        if (known < end || tied >= space.size || !mayLink(tied)) continue;
        items[length] = tied;
        leads[length] = (count / NEIGHBOURS) * (distances[end - 1] - space.roughDistance(user, tied));
        if (leads[length] > 0 && run.couldMeet(user, [tied])) length++;
      }
    }
    start[position + 1] = length;
  }
  return { start, items: items.subarray(0, length), weights: weightsOf(leads.subarray(0, length)) };
}
