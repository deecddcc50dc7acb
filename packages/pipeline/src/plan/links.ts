import { type Lists, Random } from '@convene/core';
import { Neighbours, type Space, splitIntoLeaves } from '@convene/similarity';
import type { Run } from '../run.ts';
import type { LinkList } from '../tasks/cut-links.ts';
import type { Area } from './areas.ts';

/** The neighbour graph: each user's most similar users and friends, with how much it would cost to part from each. */
export interface Links extends Lists {
  readonly weights: Uint8Array;
}

const NEIGHBOURS = 16;
const TREES = 3;
const LEAF_USERS = 1024;
/** The weight of a link whose lead over the user's furthest neighbour is the average lead. */
const AVERAGE_WEIGHT = 4;
const FRIEND_LEAD = 0;
const MAX_WEIGHT = 255;

async function findNeighbours(run: Run, areas: readonly Area[]): Promise<Neighbours> {
  const { space } = run.problem;
  const random = new Random(run.seedFor('trees'));
  const leaves = areas.flatMap(({ members }) =>
    Array.from({ length: members.length > LEAF_USERS ? TREES : 1 }, () =>
      splitIntoLeaves(space, members, LEAF_USERS, random),
    ).flat(),
  );
  const neighbours = new Neighbours(space.size, NEIGHBOURS);
  await run.perform({
    name: 'neighbours',
    step: 'search',
    pieces: leaves,
    usersIn: (leaf) => leaf.length,
    inputOf: (leaf, seed) => ({ ...run.partOf(leaf, seed), count: NEIGHBOURS }),
    accept: (leaf, found) => neighbours.addLeaf(leaf, found),
  });
  return neighbours;
}

/** A link weighs by its lead: how much nearer it is than the furthest neighbour, whom the user could have instead. */
function weighLinks(space: Space, { others, distances, count }: Neighbours): Links {
  const { size, friends } = space;
  const start = new Int32Array(size + 1);
  const items = new Int32Array(others.length + (friends?.start[size] ?? 0));
  const leads = new Float32Array(items.length);
  let length = 0;
  let totalLead = 0;
  const link = (other: number, lead: number): void => {
    items[length] = other;
    leads[length++] = lead;
    totalLead += lead;
  };
  for (let user = 0; user < size; user++) {
    const first = user * count;
    let end = first + count;
    while (end > first && others[end - 1] < 0) end--;
    for (let at = first; at < end; at++) link(others[at], distances[end - 1] - distances[at]);
    for (let at = friends?.start[user] ?? 0; friends && end > first && at < friends.start[user + 1]; at++) {
      const friend = friends.items[at];
      let known = first;
      while (known < end && others[known] !== friend) known++;
      if (friend >= size || known < end) continue;
      const lead = distances[end - 1] - space.roughDistance(user, friend);
      if (lead > -FRIEND_LEAD) link(friend, Math.max(0, lead));
    }
    start[user + 1] = length;
  }
  const scale = totalLead > 0 ? (AVERAGE_WEIGHT * length) / totalLead : 0;
  const weights = new Uint8Array(length);
  for (let at = 0; at < length; at++) weights[at] = Math.min(MAX_WEIGHT, 1 + leads[at] * scale);
  return { start, items: items.subarray(0, length), weights };
}

/** Links the users of every area that is too large for one part. No user is compared with more than a few leaves. */
export async function neighbourGraph(run: Run, areas: readonly Area[]): Promise<Links> {
  const large = areas.filter(({ seated }) => run.partCount(seated.length) > 1);
  return weighLinks(run.problem.space, await findNeighbours(run, large));
}

/** Makes graphs whose vertices are bundles of users, such as parties or whole groups. */
export class BundleGraphs {
  private readonly vertexOf: Int32Array;

  constructor(private readonly links: Links) {
    this.vertexOf = new Int32Array(links.start.length - 1).fill(-1);
  }

  /** Links between users whose `sides` differ weigh `crossing` times as much, which moves a border elsewhere. */
  of(bundles: readonly { readonly members: readonly number[] }[], sides?: Int32Array, crossing = 1): LinkList {
    const { vertexOf } = this;
    const { start, items, weights: linkWeights } = this.links;
    let most = 0;
    for (let vertex = 0; vertex < bundles.length; vertex++) {
      for (const user of bundles[vertex].members) {
        vertexOf[user] = vertex;
        most += start[user + 1] - start[user];
      }
    }
    const [first, second, weights] = [new Int32Array(most), new Int32Array(most), new Int32Array(most)];
    // Where each vertex last stood in `second`, so that one bundle's links to another are summed before they are sent.
    const edgeTo = new Int32Array(bundles.length).fill(-1);
    let length = 0;
    for (let vertex = 0; vertex < bundles.length; vertex++) {
      const firstEdge = length;
      for (const user of bundles[vertex].members) {
        for (let at = start[user]; at < start[user + 1]; at++) {
          const other = vertexOf[items[at]];
          if (other < 0 || other === vertex) continue;
          if (edgeTo[other] < firstEdge) {
            first[length] = vertex;
            second[length] = other;
            edgeTo[other] = length++;
          }
          weights[edgeTo[other]] += linkWeights[at] * (sides && sides[user] !== sides[items[at]] ? crossing : 1);
        }
      }
    }
    for (const { members } of bundles) for (const user of members) vertexOf[user] = -1;
    return {
      vertexWeights: Int32Array.from(bundles, ({ members }) => members.length),
      first: first.subarray(0, length),
      second: second.subarray(0, length),
      weights: weights.subarray(0, length),
    };
  }
}
