import { Random } from '@convene/core';
import { planOptions, resolveGiven } from '@convene/settings';
import { inlineRunner } from '../../../pipeline/src/testing/inline.ts';
import { networkOf } from '../../../similarity/src/testing/network.ts';
import { groupInput } from '../group.ts';

const idOf = (user) => `p${String(user).padStart(6, '0')}`;
const pairRows = (pairs) =>
  pairs && { first: pairs.map(([a]) => idOf(a)), second: pairs.map(([, b]) => idOf(b)), where: String };

/**
 * Groups people who are objects of answers, with a list for several tags. `together`, `apart` and `friends` are pairs
 * of positions, and `pins` is pairs of a position and a name. `previous` is earlier results, and `absent` the positions of
 * those who do not take part. The other options are those of `group`.
 */
export async function seat(
  people,
  { together, apart, friends, pins, previous = [], absent = [], runner = inlineRunner(), ...options } = {},
) {
  const { length } = people;
  const headers = [...new Set(people.flatMap(Object.keys))].filter((header) => header !== 'km');
  const lon = Float64Array.from(people, ({ km }) => 1 + km / 111.19508);
  const roster = {
    listed: Uint8Array.from(people, (_, user) => Number(!absent.includes(user))),
    lat: lon.map((degrees) => degrees * 0),
    lon,
    freeDays: new Uint8Array(length),
    columns: new Map(
      headers.map((header) => [header, people.map((person) => [person[header] ?? []].flat().join(';'))]),
    ),
  };
  const network = networkOf(
    people.map(() => []),
    { roster, friendships: friends },
  );
  const names = [...new Set(pins?.map(([, name]) => name))];
  const pinned = names.map((group) => ({
    group,
    users: pins.filter(([, name]) => name === group).map(([user]) => idOf(user)),
  }));
  const idTables = {
    together: pairRows(together),
    apart: pairRows(apart),
    pin: pins && { groups: pinned, unplaced: [] },
    previous: previous.map(({ groups, unplaced = [] }) => [
      {
        groups: groups.map(({ group, users }) => ({ group, users: users.map(idOf) })),
        unplaced: unplaced.map(({ user, reason }) => ({ user: idOf(user), reason })),
      },
    ]),
  };
  const settings = resolveGiven(planOptions, { checkins: [], effort: 'low', ...options });
  const run = await groupInput({ network, idTables }, settings, { runner });
  const tables = run.rounds[0].groups.map(({ users }) => users);
  return { ...run, ...run.rounds[0], tables, sizes: tables.map((users) => users.length).sort((a, b) => b - a) };
}

/** The options that a table breaks, written out afresh. `count` is `{ column, tag, allows(n) }`. */
export function faultsOf(
  table,
  people,
  { span, share = [], counts = [], together = [], apart = [], friends = [], strangers, pins = [], minSize = 2 },
) {
  const has = (user) => table.includes(user);
  const own = table.map((user) => people[user]);
  const ages = own.map(({ age }) => age).filter((age) => age !== undefined);
  const tagsIn = (column) => [...new Set(people.flatMap((person) => person[column] ?? []))];
  const holders = (column, tag) => own.filter((person) => [person[column]].flat().includes(tag)).length;
  const blanks = (column) => own.filter((person) => (person[column] ?? []).length === 0).length;
  const party = (user, found = [user]) => {
    const links = [
      ...together,
      ...pins.flatMap(([a, name]) => pins.filter((pin) => pin[1] === name).map(([b]) => [a, b])),
    ];
    const next = links.flatMap(([a, b]) => (found.includes(a) === found.includes(b) ? [] : [a, b]));
    return next.length > 0 ? party(user, [...new Set([...found, ...next])]) : found;
  };
  const faults = {
    'min-size': table.length < minSize,
    within: span !== undefined && Math.max(...ages) - Math.min(...ages) > span,
    share: share.some(
      (column) =>
        blanks(column) < own.length &&
        !tagsIn(column).some((tag) => holders(column, tag) + blanks(column) === own.length),
    ),
    count: counts.some(({ column, tag, allows }) =>
      (tag === '*' ? tagsIn(column) : [tag]).some((one) => !allows(holders(column, one))),
    ),
    together: together.some(([a, b]) => has(a) !== has(b)),
    apart: apart.some(([a, b]) => has(a) && has(b)),
    strangers: strangers && friends.some(([a, b]) => a !== b && has(a) && has(b) && !party(a).includes(b)),
    pin: pins.some(([a, name]) => has(a) && pins.some(([b, other]) => has(b) !== (name === other))),
  };
  return Object.keys(faults).filter((option) => faults[option]);
}

/** The options of `seat` for the rules of `faultsOf`. */
export function asOptions({ span, counts = [], ...rest }) {
  return { ...rest, within: span === undefined ? [] : [`age=${span}`], count: counts.map(({ clause }) => clause) };
}

const counting = (column, tag, text, allows) => ({ column, tag, allows, clause: `${column}=${tag}:${text}` });
export const COUNTS = {
  oneHost: counting('host', 'yes', '1', (n) => n === 1),
  someHost: counting('host', 'yes', '1+', (n) => n >= 1),
  noWomanAlone: counting('gender', 'woman', '0,2+', (n) => n !== 1),
  fewOfATeam: counting('team', '*', '0-2', (n) => n <= 2),
};

export const DINNER = { span: 10, share: ['languages', 'slots'], counts: [COUNTS.oneHost, COUNTS.noWomanAlone] };

/** People whose answers were made up table by table to keep the rules of `DINNER`, and then shuffled. */
export function plantedDiners(tables, size, seed) {
  const random = new Random(seed);
  const skewed = (words) => words[Math.floor(words.length * random.fraction() ** 3)];
  const withOthers = (own, words) => [...new Set([own, ...(random.below(3) === 0 ? [skewed(words)] : [])])];
  const [languages, slots] = [
    ['nl', 'pt', 'it', 'ko', 'fi', 'el'],
    ['noon', 'six', 'eight'],
  ];
  const people = Array.from({ length: tables }, () => {
    const [language, slot, youngest] = [skewed(languages), skewed(slots), 18 + Math.floor(50 * random.fraction() ** 2)];
    const [women, host] = [[0, 2, 3][random.below(3)], random.below(size)];
    return Array.from({ length: size }, (_, at) => ({
      age: youngest + random.below(11),
      gender: at < women ? 'woman' : 'man',
      host: at === host ? 'yes' : 'no',
      languages: withOthers(language, languages),
      slots: withOthers(slot, slots),
      km: 20 * random.fraction(),
    }));
  });
  return random.shuffle(people.flat());
}
