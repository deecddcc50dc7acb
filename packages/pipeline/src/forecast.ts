import { counted, sum, withCommas } from '@convene/core';
import { giveWay, holdFast } from '@convene/grouping';
import { type Area, type AreaPlan, planAreas } from './plan/areas.ts';
import type { Problem } from './problem.ts';
import { Run } from './run.ts';

/** What can be told before any search, by counting. */
interface Forecast {
  /** The sizes of the groups that are planned. */
  readonly sizes: readonly number[];
  /** How many people the plan has no seat for. */
  readonly withoutSeat: number;
  /** What the rules cannot have, as sentences. */
  readonly shortfalls: readonly string[];
}

const SHORTFALLS_SHOWN = 10;
/** How many pairs are looked at, in all, to find those who have too few possible mates. */
const MOST_LOOKS = 3_000_000;
const NO_RUNNER = { runner: { run: (): Promise<void> => Promise.reject(new Error('A forecast runs no tasks.')) } };

function people(count: number): string {
  return counted(count, 'person', 'people');
}

function quotaShortfalls({ quotas, groupsWanted, members, sizes }: Area, isOnlyArea: boolean): string[] {
  const where = isOnlyArea ? '' : `Among ${people(members.length)} who can sit with nobody else, `;
  const tables = (verb: string): string => `${where}${counted(groupsWanted, `table ${verb}s`, `tables ${verb}`)}`;
  const remedy =
    sum(sizes) === members.length ? ` With ${counted(sizes.length, 'table')}, everyone still has a seat.` : '';
  return quotas.flatMap(({ holders: { length }, least, most, called }) => {
    const have = `and there ${length === 1 ? 'is' : 'are'} ${withCommas(length)}.${remedy}`;
    const some = (count: number): string => counted(count, called.one, called.many);
    if (length < groupsWanted * least) return [`${tables('need')} ${some(groupsWanted * least)}, ${have}`];
    return groupsWanted > 0 && length > groupsWanted * most
      ? [`${tables('take')} at most ${some(groupsWanted * most)}, ${have}`]
      : [];
  });
}

function refusals({ refused }: AreaPlan): string[] {
  const counts = new Map<string, number>();
  for (const reason of refused.values()) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  return Array.from(counts, ([reason, count]) => `${people(count)} can have no seat: ${reason}.`);
}

/** Those whom the rules leave nobody, or too few for the smallest table that is planned. */
function loneliness(run: Run, { areas }: AreaPlan): string[] {
  let [alone, few, looks] = [0, 0, 0];
  for (const { members, sizes, floating } of areas) {
    if (members.length === 1 && floating.length === 0) alone++;
    if (members.length === 1 || !run.rules.canBind(members)) continue;
    const needed = Math.max(1, (sizes.at(-1) ?? 0) - 1);
    for (let at = 0; at < members.length && looks < MOST_LOOKS; at++) {
      const user = [members[at]];
      let mates = 0;
      for (let turn = 1; turn < members.length && mates < needed; turn++, looks++) {
        if (run.couldMeet(members[(at + turn) % members.length], user)) mates++;
      }
      if (mates === 0) alone++;
      else if (mates < needed) few++;
    }
  }
  const have = (count: number): string =>
    `${looks < MOST_LOOKS ? '' : 'At least '}${counted(count, 'person has', 'people have')}`;
  return [
    ...(alone > 0 ? [`${have(alone)} nobody to sit with within the rules.`] : []),
    ...(few > 0 ? [`${have(few)} too few possible mates for a full table.`] : []),
  ];
}

export function forecast(problem: Problem): Forecast {
  const { users, rules } = problem;
  const run = new Run({ ...problem, rules: holdFast(rules) }, NO_RUNNER);
  const firm = planAreas(run);
  const all = [
    ...firm.areas
      .toSorted((a, b) => b.members.length - a.members.length)
      .flatMap((area) => quotaShortfalls(area, firm.areas.length === 1)),
    ...refusals(firm),
    ...loneliness(run, firm),
  ];
  const more = all.splice(SHORTFALLS_SHOWN).length;
  const leftOut = new Set(users);
  for (const { seated } of firm.areas) for (const user of seated) leftOut.delete(user);
  const mayGiveWay = leftOut.size > 0 && rules.some(({ isSoft }) => isSoft);
  const { areas } = mayGiveWay
    ? planAreas(new Run({ ...problem, rules: giveWay(rules, leftOut) }, NO_RUNNER, leftOut))
    : firm;
  const sizes = areas.flatMap((area) => area.sizes);
  const shortfalls =
    more > 0 ? [...all, `There ${more === 1 ? 'is' : 'are'} ${counted(more, 'more shortfall')}.`] : all;
  return { sizes, withoutSeat: users.length - sum(sizes), shortfalls };
}
