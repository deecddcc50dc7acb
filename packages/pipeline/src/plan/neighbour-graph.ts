import { listAt, listLength, type MemberLists } from '@convene/core';
import { type Distance, Neighbours, splitIntoLeaves } from '@convene/similarity';
import { treesFor } from '../effort.ts';
import type { Run } from '../run.ts';
import type { Contraction, Links } from '../tasks/cut-links.ts';
import type { Area } from './areas.ts';

const NEIGHBOURS = 16;

export const LEAF_USERS = 1024;
/** The weight of a link whose lead is the average, on top of the 1 that every link has. */
const AVERAGE_WEIGHT = 3;
const MAX_WEIGHT = 255;
// The distance that the trees add for a pair at a rule's limit. Over many times the travel limit, they split by place alone.
const DISTANCE_AT_LIMIT = 0.1;

/** The links within each area, and where each user stands among the areas. */
export class NeighbourGraph {
  readonly areaOf: Int32Array;
  private readonly positionOf: Int32Array;
  private readonly links = new Map<number, Links>();

  constructor(
    private readonly run: Run,
    readonly areas: readonly Area[],
  ) {
    const { space } = run;
    this.areaOf = new Int32Array(space.size).fill(-1);
    this.positionOf = new Int32Array(space.size);
    for (const [area, { members }] of areas.entries()) {
      for (let position = 0; position < members.length; position++) {
        this.areaOf[members[position]] = area;
        this.positionOf[members[position]] = position;
      }
    }
  }

  /**
   * A link weighs by its lead: how much nearer it is than the furthest neighbour, whom the user could have instead.
   * Everyone with a tie and a lead is linked too. Linking the other ties as well makes the parts, and the groups, worse.
   * Where fewer neighbours were sought, a tie weighs less in proportion, or it would outweigh them.
   */
  link(area: number, { others, distances, count }: Neighbours): void {
    const { run, areaOf, positionOf } = this;
    const { space } = run;
    const { members } = this.areas[area];
    const tieCount = (user: number): number => space.ties.reduce((ties, lists) => ties + listLength(lists, user), 0);
    const start = new Int32Array(members.length + 1);
    const items = new Int32Array(members.reduce((most, user) => most + count + tieCount(user), 0));
    const leads = new Float32Array(items.length);
    let length = 0;
    for (let position = 0; position < members.length; position++) {
      const user = members[position];
      const first = user * count;
      let end = first + count;
      while (end > first && others[end - 1] < 0) end--;
      for (let at = first; at < end; at++) {
        items[length] = positionOf[others[at]];
        leads[length++] = distances[end - 1] - distances[at];
      }
      for (const ties of space.ties) {
        for (let at = ties.start[user]; end > first && at < ties.start[user + 1]; at++) {
          const tied = ties.items[at];
          let known = first;
          while (known < end && others[known] !== tied) known++;
          if (known < end || tied >= space.size || areaOf[tied] !== area) continue;
          items[length] = positionOf[tied];
          leads[length] = (count / NEIGHBOURS) * (distances[end - 1] - space.roughDistance(user, tied));
          if (leads[length] > 0 && run.couldMeet(user, [tied])) length++;
        }
      }
      start[position + 1] = length;
    }
    this.links.set(area, { start, items: items.subarray(0, length), weights: weightsOf(leads.subarray(0, length)) });
  }

  neighboursOf(user: number): Int32Array {
    const area = this.areaOf[user];
    const links = this.links.get(area);
    return links
      ? listAt(links, this.positionOf[user]).map((position) => this.areas[area].members[position])
      : new Int32Array(0);
  }

  /** Makes a vertex of each set of an area's users. `lastPart` is by user. */
  contraction(area: number, sets: MemberLists, lastPart?: Int32Array): Contraction {
    const { members } = this.areas[area];
    const vertexOf = new Int32Array(members.length).fill(-1);
    const vertexWeights = new Int32Array(sets.length);
    for (let vertex = 0; vertex < sets.length; vertex++) {
      vertexWeights[vertex] = sets[vertex].length;
      for (const user of sets[vertex]) if (this.areaOf[user] === area) vertexOf[this.positionOf[user]] = vertex;
    }
    // Guests from other areas can make a small area, which was never searched, too large for one part.
    const links = this.links.get(area) ?? {
      start: new Int32Array(members.length + 1),
      items: new Int32Array(0),
      weights: new Uint8Array(0),
    };
    return { links, vertexOf, vertexWeights, lastPart: lastPart && members.map((user) => lastPart[user]) };
  }
}

function weightsOf(leads: Float32Array): Uint8Array {
  let total = 0;
  for (let at = 0; at < leads.length; at++) total += leads[at];
  const scale = total > 0 ? (AVERAGE_WEIGHT * leads.length) / total : 0;
  const weights = new Uint8Array(leads.length);
  for (let at = 0; at < leads.length; at++) weights[at] = Math.min(MAX_WEIGHT, 1 + leads[at] * scale);
  return weights;
}

/** A rough distance that also grows as a pair comes near the limits of the rules. */
export function planningDistance({ space, rules }: Run): Distance {
  const limits = rules.allConstraints.flatMap(({ shortcuts }) => shortcuts.shareOfLimit ?? []);
  return (user, other) => {
    let total = space.roughDistance(user, other);
    for (const shareOfLimit of limits) total += DISTANCE_AT_LIMIT * shareOfLimit(user, other);
    return total;
  };
}

/** Links the users of every area that is too large for one part. No user is compared with more than a few leaves. */
export async function neighbourGraph(run: Run, areas: readonly Area[]): Promise<NeighbourGraph> {
  const { space } = run;
  const distance = planningDistance(run);
  const large = [...areas.keys()].filter((area) => run.partCount(areas[area].seated.length) > 1);
  const random = run.randomFor('trees');
  const leaves = large.flatMap((area) => {
    const { members } = areas[area];
    const trees = members.length > LEAF_USERS ? treesFor(run.problem) : 1;
    return Array.from({ length: trees }, () => splitIntoLeaves(distance, members, LEAF_USERS, random)).flat();
  });
  const neighbours = new Neighbours(space.size, NEIGHBOURS);
  await run.perform({
    name: 'neighbours',
    step: 'search',
    pieces: leaves,
    usersIn: (leaf) => leaf.length,
    inputOf: (leaf, seed) => ({ ...run.partOf(leaf, seed), count: NEIGHBOURS }),
    accept: (leaf, found) => neighbours.addLeaf(leaf, found),
  });
  const graph = new NeighbourGraph(run, areas);
  for (const area of large) graph.link(area, neighbours);
  return graph;
}
