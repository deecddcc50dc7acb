import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toRows } from '@convene/core';
import { generateCity } from '@convene/demo-city';
import { flagName } from '@convene/settings';

/** A small city's tables, and the settings of a dinner that uses every option for answers and tables. */
export function fullDinner(users) {
  const city = generateCity({ users, seed: 5 });
  const roster = toRows(city.users).map((row, at) => ({ ...row, status: at % 20 === 19 ? 'declined' : 'approved' }));
  const id = (at) => roster[at].user;
  const tables = {
    checkins: toRows(city.checkins),
    friends: toRows(city.friends),
    users: roster,
    affinity: Array.from({ length: 30 }, (_, at) => ({
      user: id(at),
      other: id((7 * at + 3) % 18),
      score: (at % 5) / 2 - 1,
    })),
    pin: [
      { user: id(0), group: 'Window' },
      { user: id(1), group: 'Terrace' },
    ],
  };
  const options = {
    where: ['status!=declined'],
    alike: ['interests', 'age=0.5'],
    unlike: ['team'],
    affinityWeight: 0.4,
    strangers: true,
    within: ['age=25'],
    share: ['slots'],
    count: ['host=yes:1', 'gender=woman:0,2+'],
    soft: ['count:host'],
    balance: ['age'],
    minSize: 4,
    sizes: `6x${users / 6}`,
    effort: 'low',
  };
  return { tables, options };
}

/** Writes each table as CSV, and gives the files' names. No cell may need quotes. */
export function writeTables(folder, tables) {
  const write = ([name, rows]) => {
    const path = join(folder, `${name}.csv`);
    writeFileSync(path, [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => `${row.join()}\n`).join(''));
    return [name, path];
  };
  return Object.fromEntries(Object.entries(tables).map(write));
}

/** Settings as the words of a command. */
export function asFlags({ checkins = [], ...settings }) {
  const flags = Object.entries(settings).flatMap(([key, given]) =>
    [given].flat().flatMap((value) => (value === true ? [flagName(key)] : [flagName(key), value])),
  );
  return [checkins, flags].flat();
}
