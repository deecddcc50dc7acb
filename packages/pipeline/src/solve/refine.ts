import { type Cooling, type Draft, measureDistances, membersOf, seatedIn, usersByLabel } from '@convene/grouping';
import type { Attempt } from '../attempt.ts';
import type { NeighbourGraph } from '../plan/neighbour-graph.ts';
import type { Run } from '../run.ts';
import { coolingSchedule, touchUp } from './cooling.ts';
import type { SolvedPart } from './solve.ts';

/** An attempt that was made part by part, and can be refined. */
export interface Refinable extends Pick<Attempt, 'run' | 'drafts'> {
  readonly graph: NeighbourGraph;
  readonly parts: readonly SolvedPart[];
}

/** The groups of one area while they are refined. */
interface AreaSeating {
  readonly area: number;
  readonly drafts: Draft[];
  readonly users: number;
  parts: Draft[][];
}

const PART_TOLERANCE = 0.03;
// The search's costs are rounded and leave out long walks, so a gain smaller than this share is checked exactly.
const CLEAR_GAIN = 0.02;

/** Their first parts are those that were solved, which alone are known to have fair shares of a mixed column. */
function seatingsOf({ areas, areaOf }: NeighbourGraph, drafts: readonly Draft[], lastPart: Int32Array): AreaSeating[] {
  const inArea: Draft[][] = areas.map(() => []);
  for (const draft of drafts) inArea[areaOf[draft.members[0]]].push(draft);
  const partsOf = (own: Draft[]): Draft[][] => {
    const byPart = usersByLabel(Int32Array.from(own, ({ members }) => lastPart[members[0]]));
    return Array.from(byPart.values(), (groups) => groups.map((group) => own[group]));
  };
  return inArea
    .map((own, area) => ({ area, drafts: own, users: seatedIn(own), parts: partsOf(own) }))
    .filter((seating) => seating.drafts.length > 1);
}

/** Partitions whole groups, so that those on either side of the last round's borders come to share a part. */
function drawBorders(
  run: Run,
  name: string,
  seatings: AreaSeating[],
  graph: NeighbourGraph,
  lastPart: Int32Array,
): Promise<void> {
  return run.perform({
    name,
    step: 'cut',
    pieces: seatings.filter(({ users }) => run.partCount(users) > 1),
    usersIn: ({ users }) => users,
    inputOf({ area, drafts, users }, seed) {
      const count = run.partCount(users);
      const sizes = Array.from({ length: count }, (_, part) => Math.floor((users + part) / count));
      const options = { sizes, seed, tolerance: PART_TOLERANCE, preset: 'fast' } as const;
      return { ...graph.contraction(area, membersOf(drafts), lastPart), options };
    },
    accept(seating, partOf) {
      seating.parts = Array.from({ length: run.partCount(seating.users) }, () => []);
      for (const [group, draft] of seating.drafts.entries()) seating.parts[partOf[group]].push(draft);
    },
  });
}

function peopleOf(drafts: readonly Draft[]): Int32Array {
  const members = new Int32Array(seatedIn(drafts));
  let seat = 0;
  for (const draft of drafts) for (const user of draft.members) members[seat++] = user;
  return members;
}

/** Exchanges users within each part. Returns the search's total for each area, before and after. */
async function exchange(
  run: Run,
  name: string,
  seatings: readonly Pick<AreaSeating, 'parts'>[],
  cooling: Cooling,
  lastPart: Int32Array,
): Promise<{ before: number; after: number }[]> {
  const parts = seatings.flatMap(({ parts: own }, seating) =>
    own
      .filter((drafts) => drafts.length > 0)
      .map((drafts) => ({ seating, drafts, members: peopleOf(drafts), before: 0, after: 0 })),
  );
  await run.perform({
    name,
    step: 'refine',
    pieces: parts,
    usersIn: ({ members }) => members.length,
    inputOf: ({ drafts, members }, seed) => ({
      ...run.partOf(members, seed),
      sizes: drafts.map((draft) => draft.members.length),
      cooling,
    }),
    accept(part, { order, before, after }, index) {
      let seat = 0;
      for (const { members } of part.drafts) {
        for (let at = 0; at < members.length; at++) members[at] = part.members[order[seat++]];
      }
      for (const user of part.members) lastPart[user] = index;
      Object.assign(part, { before, after });
    },
  });
  // Summed here, in the parts' order and not that of their arrival, because float sums depend on order.
  const totals = seatings.map(() => ({ before: 0, after: 0 }));
  for (const { seating, before, after } of parts) {
    totals[seating].before += before;
    totals[seating].after += after;
  }
  return totals;
}

/** Anneals an attempt's groups in place, over several steps with new borders in each. */
export class Refinement {
  private readonly schedule: Cooling[];
  private readonly lastPart: Int32Array;
  private readonly seatings: AreaSeating[];
  private readonly starts: number[][][];
  /** For each step, the search's total of each area. */
  private readonly totals: { before: number; after: number }[][] = [];

  constructor(private readonly attempt: Refinable) {
    const { run, graph, parts, drafts } = attempt;
    this.schedule = coolingSchedule(run, parts);
    this.lastPart = new Int32Array(run.space.size);
    for (const [part, own] of parts.entries()) for (const user of peopleOf(own.drafts)) this.lastPart[user] = part;
    this.seatings = this.schedule.length === 0 ? [] : seatingsOf(graph, drafts, this.lastPart);
    this.starts = this.seatings.map((seating) => seating.drafts.map((draft) => [...draft.members]));
  }

  get stepsLeft(): number {
    return this.schedule.length - this.totals.length;
  }

  async step(): Promise<void> {
    const { attempt, seatings, lastPart, totals } = this;
    const step = totals.length;
    if (step > 0) await drawBorders(attempt.run, `borders-${step + 1}`, seatings, attempt.graph, lastPart);
    totals.push(await exchange(attempt.run, `refine-${step + 1}`, seatings, this.schedule[step], lastPart));
  }

  /** Gives each area that has ended worse than it began its first groups again. */
  undoLosses(): void {
    const { totals, starts } = this;
    const { space, rules } = this.attempt.run;
    for (const [index, { drafts }] of this.seatings.entries()) {
      const { before } = totals[0][index];
      const { after } = totals[totals.length - 1][index];
      if (before - after > CLEAR_GAIN * Math.abs(before)) continue;
      const exactly = (groups: number[][]): number => measureDistances(space, groups).meanDistance;
      const isWorse =
        rules.hasPrices || rules.softConstraints.length > 0
          ? after > before
          : exactly(membersOf(drafts)) >= exactly(starts[index]);
      if (isWorse) for (const [group, draft] of drafts.entries()) draft.members = starts[index][group];
    }
  }
}

/** Exchanges users once more within some parts, whose groups were changed after they had been refined. */
export async function polish(run: Run, parts: Draft[][]): Promise<void> {
  const cooling = touchUp(run);
  if (cooling) await exchange(run, 'polish', [{ parts }], cooling, new Int32Array(run.space.size));
}

/** No area ends worse than it began. */
export async function refine(attempt: Refinable): Promise<void> {
  const refinement = new Refinement(attempt);
  while (refinement.stepsLeft > 0) await refinement.step();
  refinement.undoLosses();
}
