// Measures recommendations. It needs CONVENE_SHARED for the real cities, and a build.
//   node bench/recommend.js accuracy        every method on the three cities; add "validation" to keep to their training parts
//   node bench/recommend.js meetups         the three group rules, on held-out visits
//   node bench/recommend.js scale [USERS]   time and memory of every method, beside convene group

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from './support/load.js';
import { CONVENE, inputOf, rounded, sharedPath, timeProcess } from './support/processes.js';

const CITIES = ['foursquare-nyc', 'gowalla-berlin', 'tsmc-nyc'];

const data = (city, table) => sharedPath('data', city, `${table}.csv.gz`);

function tablesOf(city) {
  const { checkins, friends } = inputOf(city);
  return { checkins, friends };
}

/** The tables of a city with only each user's earliest 80% of check-ins. */
function trainingPart(city, folder) {
  const halves = ['train', 'test'].map((half) => join(folder, `${city}-${half}.csv`));
  execFileSync(process.execPath, [sharedPath('tools/split.mjs'), data(city, 'checkins'), ...halves]);
  return { ...tablesOf(city), checkins: halves[0] };
}

async function accuracy(folder, part) {
  const { evaluatePeople, evaluatePlaces } = await import('../dist/index.js');
  const exams =
    part === 'validation'
      ? CITIES.map((city) => [city, evaluatePlaces, trainingPart(city, folder)])
      : [
          ...CITIES.map((city) => [`places, ${city}`, evaluatePlaces, tablesOf(city)]),
          [
            'people, foursquare-nyc, later',
            evaluatePeople,
            { ...tablesOf(CITIES[0]), truth: data(CITIES[0], 'friends-later') },
          ],
          ...CITIES.slice(0, 2).map((city) => [`people, ${city}, hidden`, evaluatePeople, tablesOf(city)]),
        ];
  const table = {};
  for (const [name, evaluate, input] of exams) {
    const { methods } = await evaluate({ ...input, at: [10] });
    table[name] = Object.fromEntries(
      Object.entries(methods).map(([method, [{ recall }]]) => [method, rounded(recall, 4)]),
    );
    const [{ coverage, headShare }] = methods.blend;
    if (coverage) Object.assign(table[name], { coverage: rounded(coverage, 2), 'head share': rounded(headShare, 2) });
  }
  console.log('Recall at 10');
  console.table(table);
}

/** A member is served if they later visit a venue on their group's list. Members with no later visit are left out. */
async function meetups(folder) {
  const convene = await load('@convene/core', '@convene/ingest', '@convene/recommend', '@convene/settings');
  const { listAt, resolveGiven } = convene;
  const library = await import('../dist/index.js');
  const table = {};
  for (const city of CITIES) {
    const input = trainingPart(city, folder);
    const { groups, rows: seats } = await library.group({ ...input, commonDay: true });
    const { network } = await convene.readVenueInput(resolveGiven(convene.inputOptions, tablesOf(city)));
    const { training, later } = convene.splitByTime(network, 0.8);
    const visitsOf = new Map(
      network.userIds.map((id, user) => [id, Array.from(listAt(later, user), (venue) => training.venues.ids[venue])]),
    );
    for (const meetupRule of ['average', 'least-misery', 'fair']) {
      const { rows, summary } = await library.meetups({ ...input, groups: seats, meetupRule });
      const served = groups.map(({ group, users }) => {
        const venues = rows.filter((row) => row.group === String(group));
        const visits = users.map((id) => visitsOf.get(id)).filter(({ length }) => length > 0);
        return visits.map((visited) => venues.some(({ venue }) => visited.includes(venue)));
      });
      const share = (list, test) => rounded(list.filter(test).length / list.length, 3);

      table[`${city}, ${meetupRule}`] = {
        groups: summary.groups,
        'without a table': summary.groupsWithout,
        'with an absence': summary.groupsWithAbsence,
        venues: summary.venuesBooked,
        'members served': share(served.flat(), Boolean),
      };
    }
  }
  console.table(table);
}

function scale(folder, users = '100000') {
  const input = inputOf(CITIES[0], Number(users));
  const [groups, out] = ['groups', 'out'].map((name) => join(folder, `${name}.csv`));
  const commands = {
    group: ['group', '--out', groups],
    meetups: ['meetups', '--groups', groups, '--out', out],
  };
  for (const method of ['blend', 'rc', 'dcc']) {
    for (const kind of ['places', 'people']) commands[`${kind} ${method}`] = [kind, '--method', method, '--out', out];
  }
  commands['places popular'] = ['places', '--method', 'popular', '--out', out];
  const table = {};
  for (const [name, args] of Object.entries(commands)) {
    const timed = timeProcess([...CONVENE, ...args, ...input.args]);
    const seconds = rounded(timed.seconds, 1);
    const timesGroup = rounded(seconds / (table.group?.seconds ?? seconds), 1);
    table[name] = { seconds, 'times group': timesGroup, MiB: Math.round(timed.mib) };
  }
  console.table(table);
}

const PARTS = { accuracy, meetups, scale };
const [part, ...args] = process.argv.slice(2);
if (part !== undefined && !Object.hasOwn(PARTS, part)) throw new Error(`Choose from ${Object.keys(PARTS).join(', ')}.`);
const folder = mkdtempSync(join(tmpdir(), 'convene-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
for (const run of part ? [PARTS[part]] : Object.values(PARTS)) await run(folder, ...args);
