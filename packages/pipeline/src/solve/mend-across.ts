import { sum } from '@convene/core';
import { type Draft, roomIn } from '@convene/grouping';
import type { NeighbourGraph } from '../plan/neighbour-graph.ts';
import type { Run } from '../run.ts';
import { Gathering, inUsers } from './gathering.ts';
import type { SolvedPart } from './solve.ts';

const MAX_PASSES = 8;
/** Each pass waits this many steps longer for progress than the last, or a step longer for each user if that is more. */
const STEPS_PER_PASS = 2500;
/** A few people soon try all that they can. */
const MOST_STEPS_PER_USER = 6;
/** A pass that fills less than this share of the free seats is fruitless. That ends the search, unless few are left. */
const LEAST_PROGRESS = 0.1;
const FEW_SEATS = 10;
const FRUITLESS_PASSES = 3;
/** With more than this share of a large part's seats free, the fault is no accident of its borders. */
const HOPELESS_SHARE = 0.1;
const HOPELESS_SEATS = 30;

/** What a part has left undone. */
export interface Trouble {
  readonly part: SolvedPart;
  readonly short: readonly Draft[];
  readonly freeSeats: number;
  /** Of those who were planned in it. */
  readonly standing: readonly number[];
}

export function troubleIn(run: Run, parts: readonly SolvedPart[]): Trouble[] {
  const isSeated = new Uint8Array(run.space.size);
  for (const { drafts } of parts) for (const { members } of drafts) for (const user of members) isSeated[user] = 1;
  return parts
    .map((part) => ({
      part,
      short: part.drafts.filter((draft) => roomIn(draft) > 0),
      freeSeats: sum(part.drafts.map(roomIn)),
      standing: part.members.filter((user) => !isSeated[user]),
    }))
    .filter(({ short, standing }) => short.length + standing.length > 0);
}

/** Fills the seats that their own parts could not, in place, among the groups that have the people whom they need. */
export async function mendAcrossParts(run: Run, graph: NeighbourGraph, parts: readonly SolvedPart[]): Promise<void> {
  const { areas, areaOf } = graph;
  const drafts = parts.flatMap((part) => part.drafts);
  const isPlanned = new Uint8Array(run.space.size);
  for (const { members } of parts) for (const user of members) isPlanned[user] = 1;

  let before = Number.POSITIVE_INFINITY;
  for (let pass = 0, fruitless = 0; pass < MAX_PASSES; pass++) {
    const troubles = troubleIn(run, parts).filter(
      (trouble) => trouble.freeSeats <= Math.max(HOPELESS_SEATS, HOPELESS_SHARE * trouble.part.members.length),
    );
    const free = sum(troubles.map(({ freeSeats }) => freeSeats));

    if (free > (1 - LEAST_PROGRESS) * before) fruitless++;
    if (free === 0 || fruitless >= (free < FEW_SEATS ? FRUITLESS_PASSES : 1)) return;
    before = free;
    const byArea = new Map<number, Trouble[]>();
    for (const trouble of troubles) {
      const area = areaOf[trouble.part.members[0]];
      if (!byArea.get(area)?.push(trouble)) byArea.set(area, [trouble]);
    }
    const gathering = new Gathering(run, graph, drafts, pass, free * run.groupSize);
    for (const [area, own] of byArea)
      if (run.rules.canBind(areas[area].members)) gathering.addTroubles(areas[area], own);
    await run.perform({
      name: `mend-${pass + 1}`,
      step: 'mend',
      pieces: gathering.parts,
      usersIn: ({ members }) => members.length,
      inputOf({ members, drafts: own }, seed) {
        const bench = [...members.keys()].filter((at) => !isPlanned[members[at]]);
        const perUser = Math.min(MOST_STEPS_PER_USER, Math.max(1, STEPS_PER_PASS / members.length));
        return { ...run.draftedPartOf(members, own, false, seed), bench, patience: perUser * (pass + 1) };
      },
      accept(part, mended) {
        for (const [at, { members }] of inUsers(mended, part.members).entries()) part.drafts[at].members = members;
      },
    });
  }
}
