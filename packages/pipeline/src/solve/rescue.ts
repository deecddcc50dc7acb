import { type Draft, roomIn, seatedIn } from '@convene/grouping';

import type { NeighbourGraph } from '../plan/neighbour-graph.ts';
import type { Run } from '../run.ts';
import { inUsers } from './solve.ts';

/** A part made of people in trouble and the groups that might help them. */
interface Huddle {
  readonly members: number[];
  readonly drafts: Draft[];
}

const MAX_PASSES = 4;
const HUDDLE_PARTS = 2;
// Someone with no seat is shown this many possible mates besides their neighbours.
const MATES_SOUGHT = 16;
// All searches for such mates in one pass together look at no more pairs than this, for each user of the run.
const LOOKS_PER_USER = 200;

/** Gathers huddles. Nobody is in two. */
class Huddles {
  readonly all: Huddle[] = [];
  private readonly taken: Uint8Array;
  private readonly draftOf: (Draft | undefined)[];

  constructor(
    private readonly run: Run,
    drafts: readonly Draft[],
  ) {
    this.taken = new Uint8Array(run.problem.space.size);
    this.draftOf = new Array(run.problem.space.size);
    for (const draft of drafts) for (const user of draft.members) this.draftOf[user] = draft;
  }

  isStanding(user: number): boolean {
    return this.draftOf[user] === undefined;
  }

  isInTrouble(user: number): boolean {
    const draft = this.draftOf[user];
    return draft === undefined || roomIn(draft) > 0;
  }

  begin(): void {
    if (this.all.at(-1)?.members.length !== 0) this.all.push({ members: [], drafts: [] });
  }

  /** Adds some users, each with their group or party, to the latest huddle, or to a new one if that is full. */
  add(users: Iterable<number>): void {
    const limit = HUDDLE_PARTS * this.run.partUsers;
    if (this.all[this.all.length - 1].members.length >= limit) this.begin();
    const huddle = this.all[this.all.length - 1];
    for (const user of users) {
      if (this.taken[user] || huddle.members.length >= limit + this.run.partUsers) continue;
      const draft = this.draftOf[user];
      if (draft) huddle.drafts.push(draft);
      for (const member of draft?.members ?? this.run.problem.rules.partyOf(user)) {
        this.taken[member] = 1;
        huddle.members.push(member);
      }
    }
  }
}

/** The first few of `candidates`, from a place that depends on the user and the pass, with whom the user could sit. */
function possibleMates(run: Run, user: number, candidates: Int32Array, looks: number, pass: number): number[] {
  const { rules } = run.problem;
  const party = rules.partyOf(user);
  const mates: number[] = [];
  for (let turn = 0; turn < Math.min(looks, candidates.length) && mates.length < MATES_SOUGHT; turn++) {
    const other = candidates[(user + pass * looks + turn) % candidates.length];
    if (!party.includes(other) && rules.admits(other, party)) mates.push(other);
  }
  return mates;
}

function gatherHuddles(run: Run, graph: NeighbourGraph, drafts: readonly Draft[], pass: number): Huddle[] {
  const huddles = new Huddles(run, drafts);
  const { users } = run.problem;
  const standing = users.length - seatedIn(drafts);
  const looks = Math.ceil((LOOKS_PER_USER * users.length) / (standing || 1));
  let shared: Int32Array | undefined;
  for (const { members, floating } of graph.areas) {
    const troubled = members.filter((user) => huddles.isInTrouble(user));
    if (troubled.length === 0 || (members.length === 1 && floating.length === 0)) continue;
    // Areas that compete for the same floating people are mended together.
    if (floating.length === 0 || floating !== shared) huddles.begin();
    shared = floating;
    if (members.length <= HUDDLE_PARTS * run.partUsers) huddles.add(members);
    // Each pass goes the other way, so that huddles end in other places.
    for (const user of pass % 2 === 0 ? troubled : troubled.reverse()) {
      const sought = huddles.isStanding(user) ? [floating, members] : [];
      huddles.add([
        user,
        ...sought.flatMap((among) => possibleMates(run, user, among, looks, pass)),
        ...graph.neighboursOf(user),
      ]);
    }
  }
  return huddles.all.filter(({ members }) => members.length > 1);
}

/** A part's borders may hide a seat from someone, or leave two short groups that would make one. This looks across them. */
export async function rescue(run: Run, graph: NeighbourGraph, solved: Draft[]): Promise<Draft[]> {
  let drafts = solved;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    if (seatedIn(drafts) === run.problem.users.length && drafts.every((draft) => roomIn(draft) === 0)) break;
    const huddles = gatherHuddles(run, graph, drafts, pass);
    const mended: Draft[][] = huddles.map((huddle) => huddle.drafts);
    await run.perform({
      name: `rescue-${pass + 1}`,
      step: 'rescue',
      pieces: huddles,
      usersIn: (huddle) => huddle.members.length,
      inputOf(huddle, seed) {
        const members = Int32Array.from(huddle.members);
        const position = new Map(huddle.members.map((user, at) => [user, at]));
        const local = huddle.drafts.map((draft) => ({
          seats: draft.seats,
          members: draft.members.map((user) => position.get(user) ?? -1),
        }));
        return { ...run.partOf(members, seed), drafts: local, terms: run.termsFor(members) };
      },
      accept(huddle, result, index) {
        if (seatedIn(result) >= seatedIn(huddle.drafts)) mended[index] = inUsers(result, huddle.members);
      },
    });
    const replaced = new Set(huddles.flatMap((huddle) => huddle.drafts));
    const before = drafts;
    drafts = [...drafts.filter((draft) => !replaced.has(draft)), ...mended.flat()];
    if (seatedIn(drafts) === seatedIn(before) && drafts.length >= before.length) break;
  }
  return drafts;
}
