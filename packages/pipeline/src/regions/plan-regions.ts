import { gatherUpTo, joinNumbers } from '@convene/core';
import type { Area } from '../plan/areas.ts';
import { emptyParts, type PlannedPart } from '../plan/parts.ts';
import type { Run } from '../run.ts';
import type { Region } from './solve-region.ts';
import { drawTopCut } from './top-cut.ts';

export type PlannedRegion = Omit<Region, 'problem'> & { readonly members: Int32Array };

/** So many regions keep some dozens of threads busy to the end. */
const REGIONS_WANTED = 64;
/** In a smaller region, too many people lose their best mates to the border. A larger one is a long task. */
const [LEAST_REGION_USERS, MOST_REGION_USERS] = [8000, 16_000];
const LEAST_PARTS_IN_REGION = 4;
/** Cutting an area costs time and distance, so one that is up to this many regions large stays whole. */
const WHOLE_REGIONS = 2;

function pieceOf({ members, sizes, tables }: PlannedPart): PlannedRegion {
  return {
    members: Int32Array.from(members).sort(),
    areas: [{ users: members.length, sizes, tables }],
    isWhole: false,
  };
}

function regionOf(areas: readonly Area[], isWhole: boolean): PlannedRegion {
  return {
    members: joinNumbers(
      Int32Array,
      areas.map(({ seated }) => seated),
    ),
    areas: areas.map(({ seated, sizes, tables }) => ({ users: seated.length, sizes, tables })),
    isWhole,
  };
}

/** Gathers small areas into regions, and cuts vast ones. The largest come first, so that no long task starts last. */
export async function planRegions(run: Run, areas: readonly Area[]): Promise<PlannedRegion[]> {
  const share = Math.min(MOST_REGION_USERS, Math.max(LEAST_REGION_USERS, run.problem.users.length / REGIONS_WANTED));
  const regionUsers = Math.max(share, LEAST_PARTS_IN_REGION * run.partUsers);
  const isVast = ({ seated }: Area): boolean => seated.length > WHOLE_REGIONS * regionUsers;
  const vast = areas.filter(isVast);
  const pieces = vast.map((area) => emptyParts(area, Math.ceil(area.seated.length / regionUsers)));
  await drawTopCut(run, vast, pieces);
  const gathered = [true, false].flatMap((isWhole) => {
    const some = areas.filter(
      (area) => !isVast(area) && area.sizes.length > 0 && (area.seated.length === area.members.length) === isWhole,
    );
    const counts = some.map(({ seated }) => seated.length);
    return gatherUpTo(regionUsers, counts).map((indexes) =>
      regionOf(
        indexes.map((index) => some[index]),
        isWhole,
      ),
    );
  });
  return [...gathered, ...pieces.flat().map(pieceOf)].sort((a, b) => b.members.length - a.members.length);
}
