// Gives out the seats that move nobody, and then shares them out as well as can be.
import { sequence, sum } from '@convene/core';
import { splitIntoLeaves } from '@convene/similarity';
import { planningDistance } from '../plan/neighbour-graph.ts';

import { type Floor, type FloorPart, type FloorTable, peopleIn } from './floor.ts';

const MOST_SEATED_AT_ONCE = 3600;
/** The Hungarian method is run many times over a part's tables. */
const MOST_RESEATED_AT_ONCE = 1200;
const LEAST_PIECES = 4;
const MOST_PASSES = 3;

/** Cuts some tables and people into parts of about `limit` people who are alike. */
function inParts(floor: Floor, { tables, standing }: FloorPart, limit: number, name: string): FloorPart[] {
  const { run } = floor;
  const pieces = [...tables.map(({ members }) => members), ...run.rules.partiesAmong(standing)];
  const distance = planningDistance(run);
  const people = sum(pieces.map(({ length }) => length));
  const leaves = splitIntoLeaves(
    (one, other) => distance(pieces[one][0], pieces[other][0]),
    sequence(pieces.length),
    Math.max(LEAST_PIECES, Math.ceil((pieces.length * limit) / people)),
    run.randomFor(name, pieces[0][0]),
  );
  return leaves.map((leaf) => ({
    tables: Array.from(
      leaf.filter((piece) => piece < tables.length),
      (piece) => tables[piece],
    ),
    standing: Array.from(leaf.filter((piece) => piece >= tables.length)).flatMap((piece) => pieces[piece]),
  }));
}

/** Runs passes over the parts of some pools. A pool gets a further pass, with other borders, if it had several parts. */
async function inPasses(
  floor: Floor,
  name: string,
  limit: number,
  poolsNow: () => FloorPart[],
  solve: (name: string, parts: FloorPart[]) => Promise<void>,
): Promise<void> {
  let isWanted = (_pool: number): boolean => true;
  for (let pass = 1; pass <= MOST_PASSES; pass++) {
    const parts = poolsNow().map((pool, at) =>
      isWanted(at) && pool.tables.length > 0 ? inParts(floor, pool, limit, `${name}-${pass}`) : [],
    );
    await solve(`${name}-${pass}`, parts.flat());
    isWanted = (pool) => parts[pool].length > 1;
    if (!parts.some(({ length }) => length > 1)) return;
  }
}

/** Seats whoever fits a free seat in their area, and then, in any area, those who are new and float. */
export async function fillFreeSeats(floor: Floor): Promise<void> {
  const { earlier, run, rivals } = floor;
  const isRoving = (user: number): boolean =>
    floor.canRove(user) && run.rules.partyOf(user).every((one) => earlier.groupOf[one] < 0);
  const poolOf = (among: readonly number[], standing: number[]): FloorPart => ({
    tables: standing.length > 0 ? among.flatMap((area) => floor.tables[area].filter(floor.hasFreeSeat)) : [],
    standing,
  });
  const fill = (name: string, poolsNow: () => FloorPart[]): Promise<void> =>
    inPasses(floor, name, MOST_SEATED_AT_ONCE, poolsNow, (stage, parts) =>
      run.perform({
        name: stage,
        step: 'amend',
        pieces: parts.filter(({ tables, standing }) => tables.length > 0 && standing.length > 0),
        usersIn: (part) => peopleIn(part).length,
        inputOf: (part, seed) => floor.inputFor(part, seed, false),
        accept: (part, seating) => floor.accept(part, seating),
      }),
    );
  await fill('seats', () =>
    floor.standing().map((users, area) =>
      poolOf(
        [area],
        users.filter((user) => !isRoving(user)),
      ),
    ),
  );
  if (rivals.length === 0) return;
  await fill('any-seats', () => {
    const standing = floor.standing();
    return rivals.map((among) =>
      poolOf(
        among,
        among.flatMap((area) => standing[area].filter(isRoving)),
      ),
    );
  });
}

/** Trades seats among those who are new or have moved anyway. With a `margin`, anyone may be moved. */
export function reseat(floor: Floor, margin?: number): Promise<void> {
  const { run } = floor;
  const { pins } = run.problem;
  const hasLoose = ({ members }: FloorTable): boolean =>
    members.some((user) => margin !== undefined || !floor.isAtHome(user));
  const poolOf = (all: readonly FloorTable[]): FloorPart => {
    const tables = all.filter((table) => hasLoose(table) || floor.hasFreeSeat(table));
    // An area that is new throughout has been annealed.
    return { tables: tables.some(hasLoose) && all.some(({ label }) => label >= 0) ? tables : [], standing: [] };
  };
  const name = margin === undefined ? 'reseat' : 'margin';
  return inPasses(
    floor,
    name,
    MOST_RESEATED_AT_ONCE,
    () => floor.tables.map(poolOf),
    (stage, parts) =>
      run.perform({
        name: stage,
        step: 'reseat',
        pieces: parts.filter(({ tables }) => tables.length > 1 && tables.some(hasLoose)),
        usersIn: (part) => peopleIn(part).length,
        inputOf(part, seed) {
          const people = Int32Array.from(peopleIn(part));
          const settled = Uint8Array.from(people, (user) =>
            pins && pins.groupOf[user] >= 0 ? 2 : Number(floor.isAtHome(user)),
          );
          const tables = floor.tablesOf(part);
          return { ...run.partOf(people, seed), tables, settled, margin };
        },
        accept: (part, seating) => floor.accept(part, seating),
      }),
  );
}
