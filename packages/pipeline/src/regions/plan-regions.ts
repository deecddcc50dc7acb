import { gatherUpTo, joinNumbers, sum } from '@convene/core';
import type { Area } from '../plan/areas.ts';
import type { PlannedPart } from '../plan/parts.ts';
import type { Problem } from '../problem.ts';
import type { Run } from '../run.ts';
import { type Cut, cutLargeAreas } from './cut-large.ts';
import { cutVastAreas } from './cut-vast.ts';
import type { Region } from './solve-region.ts';

interface RegionPlan {
  /** The largest come first, so that no long task starts last. */
  readonly regions: readonly (Region & { readonly members: Int32Array })[];
  /** The workers already hold the whole problem, and so can slice it themselves. */
  readonly isShared: boolean;
}

/** In a smaller region, too many people lose their best mates to the border. A larger one is a long task. */
const REGION_USERS = 16_000;
/** Cutting an area costs time and distance, so one of up to this many regions' users may stay whole. */
const WHOLE_REGIONS = 2;
/** But this share of all users is in short tasks, which fill the gaps while the last long ones run. */
const SHARE_IN_SHORT_TASKS = 0.1;
/** One task cuts an area of up to this many regions' users. */
const REGIONS_CUT_BY_ONE = 6;

export function regionUsersOf({ regionUsers = REGION_USERS }: Problem): number {
  return regionUsers;
}

function pieceOf({ members, sizes, tables }: PlannedPart): RegionPlan['regions'][number] {
  return {
    members: Int32Array.from(members).sort(),
    areas: [{ users: members.length, sizes, tables }],
    isWhole: false,
  };
}

function regionOf(areas: readonly Area[], isWhole: boolean): RegionPlan['regions'][number] {
  return {
    members: joinNumbers(
      Int32Array,
      areas.map(({ seated }) => seated),
    ),
    areas: areas.map(({ seated, sizes, tables }) => ({ users: seated.length, sizes, tables })),
    isWhole,
  };
}

/** The areas that are to be cut, and into how many pieces. */
function chooseCuts(areas: readonly Area[], regionUsers: number): Cut[] {
  const usersIn = (some: readonly Area[]): number => sum(some.map(({ seated }) => seated.length));
  const cutTo = (users: number, area: Area): Cut => ({ area, count: Math.ceil(area.seated.length / users) });
  const mustBeCut = ({ seated }: Area): boolean => seated.length > WHOLE_REGIONS * regionUsers;
  const cuts = areas.filter(mustBeCut).map((area) => cutTo(regionUsers, area));
  const long = areas.filter((area) => !mustBeCut(area) && area.seated.length > regionUsers);
  let lacking = usersIn(long) - (1 - SHARE_IN_SHORT_TASKS) * usersIn(areas);
  for (const area of long) {
    if (lacking > 0) cuts.push(cutTo(regionUsers / 2, area));
    lacking -= area.seated.length;
  }
  return cuts;
}

/** Gathers small areas into regions, and cuts large ones. The plan follows from the problem alone. */
export async function planRegions(run: Run, areas: readonly Area[]): Promise<RegionPlan> {
  const regionUsers = regionUsersOf(run.problem);
  const cuts = chooseCuts(areas, regionUsers);
  const isVast = ({ area }: Cut): boolean => area.seated.length > REGIONS_CUT_BY_ONE * regionUsers;
  const pieces = [
    ...(await cutLargeAreas(
      run,
      cuts.filter((cut) => !isVast(cut)),
    )),
    ...(await cutVastAreas(run, cuts.filter(isVast))),
  ];
  const isCut = new Set(cuts.map(({ area }) => area));
  const uncut = areas.filter((area) => !isCut.has(area) && area.sizes.length > 0);
  // Whoever waits may be just whom a group lacks, and waits outside the regions.
  const gathered = [true, false].flatMap((isWhole) => {
    const some = uncut.filter(({ seated, members }) => (seated.length === members.length) === isWhole);
    const indexes = gatherUpTo(
      regionUsers,
      some.map(({ seated }) => seated.length),
    );
    return indexes.map((own) =>
      regionOf(
        own.map((index) => some[index]),
        isWhole,
      ),
    );
  });
  const regions = [...gathered, ...pieces.map(pieceOf)].sort((a, b) => b.members.length - a.members.length);
  return { regions, isShared: cuts.some(isVast) };
}
