// A small town in which the tests know every secret.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@convene/core';
import { tableToCsv } from '@convene/tables';

/** Names that a careless page, link or spreadsheet would act on. */
export const ODD = {
  person: '<img src=x onerror="window.wasRun=1">',
  formula: '=SUM(1,2)',
  path: '../a/b?c=d&e#f %41',
  prototype: '__proto__',
  group: '<b id="bold">Top</b> & co',
  venue: '<script>window.wasRun=1</script>Café',
  category: '<i onmouseover="window.wasRun=1"/',
  reason: '<u>left early</u>',
};

const KINDS = ['Food > Bakery', 'Food > Diner', 'Nightlife > Pub', 'Outdoors > Park', ODD.category];
const HOME = 'Residence > Home (private)';

export const PEOPLE = [
  ...[ODD.person, ODD.formula, ODD.path, ODD.prototype],
  ...Array.from({ length: 22 }, (_, at) => `p${at + 5}`),
];

/** Four groups of six. The last two people are unplaced. */
export function groupOf(index) {
  return [ODD.group, '1', '2', '3'][Math.floor(index / 6)] ?? null;
}

function write(path, header, rows) {
  const columns = header.split(',').map((name) => ({ name, type: 'text' }));
  writeFileSync(path, [...tableToCsv({ columns, rows })].join(''));
  return path;
}

/**
 * Writes the town, and returns the arguments that explore it. Each person is mostly at their own flat, and also goes to
 * public venues. `move` may change the position of anything private.
 */
export function writeTown(folder, move = (position) => position) {
  mkdirSync(folder, { recursive: true });
  const random = new Random(8);
  const somewhere = (lat) => ({
    lat: Number((lat + 0.04 * random.fraction()).toFixed(7)),
    lon: Number((11 + 0.06 * random.fraction()).toFixed(7)),
  });
  const shops = Array.from({ length: 30 }, (_, at) => ({
    id: `shop${at}`,
    name: at === 0 ? ODD.venue : `Shop ${at}`,
    category: KINDS[at % KINDS.length],
    ...somewhere(48),
  }));
  // Three shops a few doors apart, which make a cluster.
  for (const at of [1, 2]) Object.assign(shops[at], { lat: shops[0].lat + at * 1e-4, lon: shops[0].lon });
  const secret = (id, category, position) => ({ id, name: `Secret ${id}`, category, ...move(position) });
  // The flats lie well north of the shops, so that each home is the flat itself.
  const flats = PEOPLE.map((_, at) => secret(`secret-flat${at}`, HOME, somewhere(48.08)));
  // The busiest venue of the shops' cluster, and so the one that signs it.
  const hall = secret('secret-hall', HOME, { lat: shops[0].lat + 1.537e-4, lon: shops[0].lon + 1.713e-4 });
  const clinic = secret('secret-clinic', KINDS[0], somewhere(47.5));
  const nowhere = { ...secret('', KINDS[0], somewhere(47.7)), name: '' };

  const checkins = PEOPLE.flatMap((user, at) => {
    const outings = [
      ...Array.from({ length: 8 }, (_, step) => shops[(at + step * (1 + (at % 3))) % shops.length]),
      ...(at < 6 ? [shops[0], hall, hall, hall, hall] : []),
      ...(at < 2 ? [clinic, nowhere] : []),
    ];
    return [...outings, ...Array(20).fill(flats[at])].map((venue, row) => {
      const day = 1 + (row % 4) * 7 + ((at + (row % 3)) % 7);
      const time = `2025-09-${String(day).padStart(2, '0')}T12:${10 + row}:00`;
      return { user, venue, time };
    });
  });
  const rows = checkins.map(({ user, venue, time }) => [user, venue.id, time, venue.lat, venue.lon, venue.category]);
  const venues = [...shops, ...flats, hall, clinic].map(({ id, name, lat, lon, category }) => [
    id,
    name,
    lat,
    lon,
    category,
  ]);
  const friends = PEOPLE.slice(1).map((user, at) => [PEOPLE[at], user]);
  const groups = PEOPLE.map((user, at) => [groupOf(at), user, groupOf(at) ? null : ODD.reason]);
  const input = [
    write(join(folder, 'checkins.csv'), 'user,venue,time,lat,lon,category', rows),
    ...['--friends', write(join(folder, 'friends.csv'), 'user,friend', friends)],
    ...['--venues', write(join(folder, 'venues.csv'), 'venue,name,lat,lon,category', venues)],
  ];
  const groupsFile = write(join(folder, 'groups.csv'), 'group,user,reason', groups);
  return {
    input,
    args: [...input, '--groups', groupsFile],
    shops,
    flats,
    secrets: [...flats, hall, clinic, nowhere],
    checkins,
  };
}

export type Explorer = { url: string; stop(): Promise<number> };

/** Asks a running explorer, as its page does. */
export async function ask({ url }, name, params = {}) {
  const response = await fetch(`${url}/api/${name}?${new URLSearchParams(params)}`);
  if (!response.ok) throw new Error(`${response.status}: ${(await response.json()).message}`);
  return name.endsWith('.csv') ? response.text() : response.json();
}
