import { countEach, counted, sum, withCommas } from '@convene/core';
import { giveWay, holdFast } from '@convene/grouping';
import { type Area, type AreaPlan, guessedAreas, planAreas } from './plan/areas.ts';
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
const HEDGE = 'People with no known position may yet make up for it.';

function people(count: number): string {
  return counted(count, 'person', 'people');
}

/** Says of whom a count speaks, unless that is everyone. */
function among({ members, cutOffBy }: Area, everyone: number): string {
  if (members.length === everyone) return '';
  return `Among ${people(members.length)} ${cutOffBy ? `whom ${cutOffBy.label} sets apart` : 'who can have a seat'}, `;
}

function quotaShortfalls(area: Area, everyone: number): string[] {
  const { quotas, groupsWanted, members, sizes } = area;
  const where = among(area, everyone);
  const tables = (verb: string): string => `${where}${counted(groupsWanted, `table ${verb}s`, `tables ${verb}`)}`;
  const remedy =
    sum(sizes) === members.length ? ` With ${counted(sizes.length, 'table')}, everyone still has a seat.` : '';
  return quotas.flatMap(({ holders: { length }, least, most, fewest, called }) => {
    const have = `and there ${length === 1 ? 'is' : 'are'} ${withCommas(length)}`;
    const some = (count: number): string => counted(count, called.one, called.many);
    if (length < groupsWanted * least) return [`${tables('need')} ${some(groupsWanted * least)}, ${have}.${remedy}`];
    if (length > 0 && length < fewest && groupsWanted > 0) {
      const table = `${where}${where ? 'a' : 'A'} table takes none or at least ${some(fewest)}`;
      return [`${table}, ${have}.`];
    }
    return groupsWanted > 0 && length > groupsWanted * most
      ? [`${tables('take')} at most ${some(groupsWanted * most)}, ${have}.${remedy}`]
      : [];
  });
}

function withoutRepeats(sentences: readonly string[]): string[] {
  return [...countEach(sentences)].map(([sentence, times]) =>
    times > 1 ? `${sentence} The same holds for ${counted(times - 1, 'other such set')}.` : sentence,
  );
}

function refusals({ refused }: AreaPlan): string[] {
  return [...countEach(refused.values())].map(([reason, count]) => `${people(count)} can have no seat: ${reason}.`);
}

/** Those whom the rules leave nobody, or too few for the smallest table that is planned. */
function loneliness(run: Run, { areas }: AreaPlan, guessed: ReadonlySet<Area>): string[] {
  let [alone, few, looks] = [0, 0, 0];
  for (const area of areas) {
    const { members, sizes, floating } = area;
    if (looks >= MOST_LOOKS || (members.length > 1 && !run.rules.canBind(members))) continue;
    // Whoever floats may join this area, and is not bound to it.
    const floats = new Set(guessed.has(area) ? floating : []);
    const candidates = [...members.filter((user) => !floats.has(user)), ...floats];
    const needed = Math.max(1, (sizes.at(-1) ?? 0) - 1);
    looks += floats.size;
    for (let at = 0; at < candidates.length - floats.size && looks < MOST_LOOKS; at++) {
      const user = [candidates[at]];
      let mates = 0;
      for (let turn = 1; turn < candidates.length && mates < needed; turn++, looks++) {
        if (run.couldMeet(candidates[(at + turn) % candidates.length], user)) mates++;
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
  const run = new Run({ ...problem, rules: holdFast(rules) }, {});
  const firm = planAreas(run);
  const guessed = guessedAreas(firm);
  const all = [
    ...withoutRepeats(
      firm.areas
        .toSorted((a, b) => b.members.length - a.members.length)
        .flatMap((area) =>
          quotaShortfalls(area, users.length).map((text) => (guessed.has(area) ? `${text} ${HEDGE}` : text)),
        ),
    ),
    ...refusals(firm),
    ...loneliness(run, firm, guessed),
  ];
  const more = all.splice(SHORTFALLS_SHOWN).length;
  const leftOut = new Set(users);
  for (const { seated } of firm.areas) for (const user of seated) leftOut.delete(user);
  const mayGiveWay = leftOut.size > 0 && rules.some(({ isSoft }) => isSoft);
  const { areas } = mayGiveWay
    ? planAreas(new Run({ ...problem, rules: giveWay(rules, leftOut) }, {}, { leftOutBefore: leftOut }))
    : firm;
  const sizes = areas.flatMap((area) => area.sizes);
  const shortfalls =
    more > 0 ? [...all, `There ${more === 1 ? 'is' : 'are'} ${counted(more, 'more shortfall')}.`] : all;
  return { sizes, withoutSeat: users.length - sum(sizes), shortfalls };
}
