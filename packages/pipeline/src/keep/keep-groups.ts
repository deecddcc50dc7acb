import { inNameOrder, type Stopwatch, withUnplaced } from '@convene/core';
import { nameGroups } from '../merge/naming.ts';
import { reasonsFor } from '../merge/reasons.ts';
import { verifyKept } from '../merge/verify.ts';
import type { EarlierRun, Problem, Solution } from '../problem.ts';
import { Run, type RunContext } from '../run.ts';
import { reopenTables, seatAsBefore } from './earlier-seats.ts';
import { Floor } from './floor.ts';
import { fillFreeSeats, reseat } from './free-seats.ts';
import { planKeptAreas } from './kept-areas.ts';
import { isSoftBond, keptProblem, releasing } from './kept-rules.ts';
import { mendTables } from './mend-tables.ts';
import { movesOn } from './moves.ts';
import { groupTheRest } from './new-groups.ts';

const MOST_AREAS_TRIED = 4;

/** Those who float, and have found no seat where they were planned, try the largest areas in turn. */
async function tryOtherAreas(floor: Floor): Promise<void> {
  for (let turn = 0; turn < MOST_AREAS_TRIED; turn++) {
    const standing = floor.standing();
    const tried = floor.rivals.flatMap((among) => {
      const rovers =
        turn < among.length ? among.flatMap((area) => standing[area].filter((user) => floor.canRove(user))) : [];
      const sent = rovers.filter((user) => floor.areaOf[user] !== among[turn]);
      for (const user of sent) floor.sendTo(user, among[turn]);
      return sent.length > 0 ? [among[turn]] : [];
    });
    if (tried.length > 0) await mendTables(floor, `elsewhere-${turn + 1}`, tried);
  }
}

/** Seats the people of soft parties that found no seat as a whole. */
async function splitSoftParties(floor: Floor): Promise<void> {
  const { problem, rules } = floor.run;
  const leftOut = floor.standing().flat();
  if (!problem.rules.some(isSoftBond) || leftOut.length === 0) return;
  floor.run = floor.run.withProblem(releasing(problem, new Set(leftOut.flatMap((user) => rules.partyOf(user)))));
  floor.readPins();
  await mendTables(floor, 'relaxed-amend');
}

/** Returns those who sat where they had sat, and no longer do. */
async function moveForMargin(floor: Floor): Promise<Set<number>> {
  const { users, settings, space } = floor.run.problem;
  // Distances by signals are at most 1, so no move gains that.
  if (settings.keepMargin === undefined || (settings.keepMargin >= 1 && space.kind === 'signals')) return new Set();
  const atHome = users.filter((user) => floor.isAtHome(user));
  await reseat(floor, settings.keepMargin);
  return new Set(atHome.filter((user) => !floor.isAtHome(user)));
}

/**
 * Amends the groups of an earlier run. Each step takes only the tables that a change has touched, and some that could
 * help them, so the search costs in proportion to the change.
 */
export async function keepGroups(
  problem: Problem,
  earlier: EarlierRun,
  context: RunContext,
  stopwatch: Stopwatch,
): Promise<Solution> {
  const first = new Run(keptProblem(problem, earlier), context);
  const plan = planKeptAreas(first, earlier);
  const floor = new Floor(first, plan.areas, earlier);
  seatAsBefore(floor);
  stopwatch.lap('plan');
  await fillFreeSeats(floor);
  await groupTheRest(floor);
  reopenTables(floor);
  await mendTables(floor, 'amend');
  await tryOtherAreas(floor);
  await splitSoftParties(floor);
  stopwatch.lap('solve');
  await reseat(floor);
  const forMargin = await moveForMargin(floor);
  stopwatch.lap('refine');

  const { run } = floor;
  const tables = floor.tables.flat().filter(({ members }) => members.length > 0);
  const groups = tables.map(({ members }) => members.toSorted((a, b) => a - b));
  const named = nameGroups(run.problem, groups, { names: earlier.names, labels: tables.map(({ label }) => label) });
  const grouping = withUnplaced({ groups: inNameOrder(named), unplaced: [] }, reasonsFor(run, plan, groups));
  verifyKept(run, grouping, tables);
  const nameOf = new Map(tables.map((table, at) => [table, named[at].group]));
  const moves = movesOn(floor, (table) => nameOf.get(table) as string, forMargin);
  stopwatch.lap('merge');
  return { ...grouping, moves };
}
