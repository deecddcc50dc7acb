// Measures recommendations. It needs CONVENE_SHARED for the real cities, and a build.
//   node bench/recommend.js accuracy        every method on the three cities
//   node bench/recommend.js meetups         the three group rules, on held-out visits
//   node bench/recommend.js scale [USERS]   time and memory of every method, beside convene group
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { load } from './support/load.js';

const SHARED = process.env.CONVENE_SHARED;
const CITIES = ['foursquare-nyc', 'gowalla-berlin', 'tsmc-nyc'];
const BIN = fileURLToPath(new URL('../bin/convene.js', import.meta.url));
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

const rounded = (value, digits = 4) => Number(value.toFixed(digits));
const data = (city, table) => join(SHARED, 'data', city, `${table}.csv.gz`);
const tool = (name, ...args) => execFileSync(process.execPath, [join(SHARED, 'tools', name), ...args]);

function inputOf(city) {
  const friends = data(city, 'friends');
  return { checkins: data(city, 'checkins'), friends: existsSync(friends) ? friends : undefined };
}

async function accuracy() {
  const { evaluatePeople, evaluatePlaces } = await import('../dist/index.js');
  const exams = [
    ...CITIES.map((city) => [`places, ${city}`, evaluatePlaces, inputOf(city)]),
    [
      'people, foursquare-nyc, later',
      evaluatePeople,
      { ...inputOf(CITIES[0]), truth: data(CITIES[0], 'friends-later') },
    ],
    ...CITIES.slice(0, 2).map((city) => [`people, ${city}, hidden`, evaluatePeople, inputOf(city)]),
  ];
  const table = {};
  for (const [name, evaluate, input] of exams) {
    const { methods } = await evaluate({ ...input, at: [10] });
    table[name] = Object.fromEntries(
      Object.entries(methods).map(([method, [{ recall }]]) => [method, rounded(recall)]),
    );
  }
  console.log('Recall at 10');
  console.table(table);
}

/** A member is served if they later visit a venue on their group's list. Members with no later visit are left out. */
async function meetups(folder) {
  const convene = await load('@convene/core', '@convene/ingest', '@convene/recommend', '@convene/settings');
  const { listAt, resolveGiven } = convene;
  const { group } = await import('../dist/index.js');
  const settings = resolveGiven(convene.modelOptions, {});
  const table = {};
  for (const city of CITIES) {
    tool('split.mjs', data(city, 'checkins'), join(folder, 'train.csv'), join(folder, 'test.csv'));
    const { groups } = await group({ ...inputOf(city), checkins: join(folder, 'train.csv') });
    const network = await convene.readVenueNetwork(resolveGiven(convene.inputOptions, inputOf(city)));
    const { training, later } = convene.splitByTime(network, 0.8);
    const model = new convene.Model(convene.cityOf(training, settings), settings);
    const numberOf = new Map(network.userIds.map((id, user) => [id, user]));
    for (const meetupRule of ['average', 'least-misery', 'fair']) {
      const planner = model.meetupPlanner(resolveGiven(convene.meetupChoiceOptions, { meetupRule }));
      const served = groups.map(({ users }) => {
        const members = users.map((id) => numberOf.get(id));
        const { venues } = planner.plan(members);
        const visits = members.map((member) => listAt(later, member)).filter(({ length }) => length > 0);
        return visits.map((visited) => venues.some(({ item }) => visited.includes(item)));
      });
      const share = (list, test) => rounded(list.filter(test).length / list.length, 3);
      const judged = served.filter(({ length }) => length >= 2);
      table[`${city}, ${meetupRule}`] = {
        'members served': share(served.flat(), Boolean),
        'groups with half served': share(judged, (members) => 2 * members.filter(Boolean).length >= members.length),
        'groups with all served': share(judged, (members) => members.every(Boolean)),
      };
    }
  }
  console.table(table);
}

function scale(folder, users = '100000') {
  tool('grow.mjs', join(SHARED, 'data', CITIES[0]), users, folder);
  const [checkins, friends, groups, out] = ['checkins', 'friends', 'groups', 'out'].map((name) =>
    join(folder, `${name}.csv`),
  );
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
    const began = performance.now();
    const command = ['--import', REPORT_PEAK, BIN, ...args, checkins, '--friends', friends];
    const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
    const seconds = rounded((performance.now() - began) / 1000, 1);
    const MiB = Math.round(Number(stdout.trim().split('\n').at(-1)) / 1024);
    table[name] = { seconds, 'times group': rounded(seconds / (table.group?.seconds ?? seconds), 1), MiB };
  }
  console.table(table);
}

const PARTS = { accuracy, meetups, scale };
const [part, ...args] = process.argv.slice(2);
if (!SHARED) console.log('Skipped: set CONVENE_SHARED to the folder of real data.');
else if (part !== undefined && !Object.hasOwn(PARTS, part))
  throw new Error(`Choose from ${Object.keys(PARTS).join(', ')}.`);
else {
  const folder = mkdtempSync(join(tmpdir(), 'convene-bench-'));
  try {
    for (const run of part ? [PARTS[part]] : Object.values(PARTS)) await run(folder, ...args);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
