import { listAt, type MemberLists } from '@convene/core';
import { type Distance, Neighbours, splitIntoLeaves } from '@convene/similarity';
import { treesFor } from '../effort.ts';
import type { Run } from '../run.ts';
import type { Contraction, Links } from '../tasks/cut-links.ts';
import type { Area } from './areas.ts';

import { linksOf, NEIGHBOURS } from './links.ts';

export const LEAF_USERS = 1024;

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

  link(area: number, neighbours: Neighbours): void {
    const { members } = this.areas[area];
    const links = linksOf(this.run, members, neighbours, members, (user) => this.areaOf[user] === area);
    for (let at = 0; at < links.items.length; at++) links.items[at] = this.positionOf[links.items[at]];
    this.links.set(area, links);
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
