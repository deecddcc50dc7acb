import { Random } from '@convene/core';
import { asOptions, COUNTS } from './diners.ts';

export const LEFT_OUT = 1000;
export const keep = (before, options) => ({ ...options, previous: [before], continuity: 'keep' });
export const nameOf = ({ groups }, user) => groups.find(({ users }) => users.includes(user))?.group;

/** The least of `LEFT_OUT` for each person without a seat plus 1 for each move, over every seating of those present. */
export function bestAmendment(present, before, isGroup) {
  const setsOf = (mask) => present.filter((_, at) => mask & (1 << at));
  const sets = Array.from({ length: 1 << present.length }, (_, mask) => setsOf(mask));
  const valid = [...sets.keys()].filter((mask) => isGroup(sets[mask]));
  const had = new Map(present.map((user) => [user, nameOf(before, user)]));
  const movesTo = (name, users) => users.filter((user) => had.get(user) !== undefined && had.get(user) !== name).length;
  // A continuing guest without a seat outweighs all newcomers without one.
  let least = sets.map((users) =>
    users.reduce((loss, user) => loss + (had.get(user) ? 20 * LEFT_OUT + 1 : LEFT_OUT), 0),
  );
  for (const name of [...before.groups.map(({ group }) => group), 'new', 'new', 'new']) {
    const next = [...least];
    for (const table of valid) {
      const moves = movesTo(name, sets[table]);
      const free = (sets.length - 1) & ~table;
      for (let rest = free; ; rest = (rest - 1) & free) {
        next[rest | table] = Math.min(next[rest | table], least[rest] + moves);
        if (rest === 0) break;
      }
    }
    least = next;
  }
  return least.at(-1);
}

export function lossOf(present, before, after) {
  return present.reduce((loss, user) => {
    const [had, has] = [nameOf(before, user), nameOf(after, user)];
    return loss + (has ? 0 : had ? 20 * LEFT_OUT : LEFT_OUT) + Number(had !== undefined && had !== has);
  }, 0);
}

/** Tables that each have a host, at which a host and perhaps others cancel, and perhaps some sign up late. */
export function cancelledDinner(seed) {
  const random = new Random(seed);
  const size = 3 + random.below(2);
  const tables = size === 3 ? 4 + random.below(2) : 3;
  const late = random.below(3);
  const counts = [
    random.below(2) ? COUNTS.oneHost : COUNTS.someHost,
    ...(random.below(2) ? [COUNTS.noWomanAlone] : []),
  ];
  const womenAt = Array.from({ length: tables }, () => [0, 2, 3][random.below(3)]);
  const people = Array.from({ length: size * tables + late }, (_, user) => {
    const [table, at] = [Math.floor(user / size), user % size];
    const isLate = table >= tables;
    const isSpare = (isLate || counts[0] === COUNTS.someHost) && random.below(6) === 0;
    const isWoman = isLate ? random.below(2) === 0 : (at + table) % size < womenAt[table];
    return {
      host: (at === 0 && !isLate) || isSpare ? 'yes' : 'no',
      gender: isWoman ? 'woman' : 'man',
      age: 30 + 3 * table + random.below(8),
      km: random.below(9),
    };
  });
  const groups = Array.from({ length: tables }, (_, table) => ({
    group: String(table + 1),
    users: Array.from({ length: size }, (_, at) => table * size + at),
  }));
  const absent = [size * random.below(tables)];
  while (people.length - new Set(absent).size > 13 || random.below(3) === 0) absent.push(random.below(size * tables));
  const together = random.below(3) === 0 ? [[1, 2]].filter((pair) => !pair.some((user) => absent.includes(user))) : [];
  const apart = Array.from({ length: random.below(4) }, () => [
    random.below(size),
    size + random.below(people.length - size),
  ]);
  const rules = { counts, together, apart, span: random.below(2) ? 10 : undefined };
  return {
    people,
    size,
    rules,
    absent,
    before: { groups },
    remainder: ['spread', 'spread', 'smaller', 'waitlist'][random.below(4)],
  };
}

/** Anyone at all, under any of the rules, which often cannot seat them all. */
export function anyDinner(seed) {
  const random = new Random(seed);
  const pick = (...choices) => choices[random.below(choices.length)];
  const count = 4 + random.below(pick(12, 60));
  const people = Array.from({ length: count }, () => ({
    km: pick(0, 0, 0, 500, Number.NaN) + random.below(pick(3, 30)),
    age: 20 + random.below(30),
    host: pick('yes', 'no', 'no', 'no'),
    gender: pick('woman', 'man'),
    languages: pick(['nl'], ['nl'], ['pt'], ['nl', 'pt']),
  }));
  const pairs = (many) =>
    Array.from({ length: random.below(many) }, (_, at) => [2 * at, 2 * at + 1]).filter(([, b]) => b < count);
  const rules = {
    span: pick(undefined, undefined, 12),
    share: pick([], ['languages']),
    counts: pick([], [], [COUNTS.oneHost], [COUNTS.someHost, COUNTS.noWomanAlone]),
    together: pairs(3),
    apart: pairs(4)
      .map(([a]) => [a, count - 1])
      .filter(([a]) => a < count - 2),
    pins: pick(undefined, undefined, [[count - 1, 'Window']]),
  };
  const size = 2 + random.below(6);
  const sizing = pick(
    { size },
    { size },
    { size, remainder: 'smaller' },
    { size, remainder: 'waitlist' },
    { size: size + 1, minSize: 3 },
    { sizes: `${size + 2}x2,${size}x${Math.ceil(count / size)}` },
  );
  const soft = pick([], [], rules.counts.length > 0 ? ['count'] : [], rules.together.length > 0 ? ['together'] : []);
  const some = () => [...people.keys()].filter((user) => user > 3 && user < count - 1 && random.below(6) === 0);
  return {
    people,
    rules,
    soft,
    options: { ...asOptions(rules), ...sizing, soft, maxKm: pick(100, 15) },
    absences: [some(), some()],
  };
}
