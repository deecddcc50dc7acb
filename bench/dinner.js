// Seats made-up sign-ups under six rules, and has an independent checker judge the tables. Then tries --affinity.
//   CONVENE_SHARED=DIR node bench/dinner.js [--seed 1] [--rounds 3] [--high]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { groupsIn, pairsIn } from '../test/support/groups.js';
import { median } from './median.js';
import { DINNER, rosterOf, tool } from './support/diners.js';
import { CONVENE, inputOf, rounded, sharedPath, timeProcess, WORK } from './support/processes.js';

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '3' },
    high: { type: 'boolean' },
  },
});

const out = join(WORK, 'dinner.csv');

const group = (args) => timeProcess([...CONVENE, 'group', ...args, '--out', out]).seconds;

/** The checker exits with an error if a rule is broken, which ends the benchmark. */
function dinner({ files, args }, people) {
  const roster = rosterOf(files, people, options.seed);
  const guests = [...args, '--users', roster];
  const audit = () => JSON.parse(tool('audit.mjs', out, roster, ...files));
  const isLarge = people > 10_000;
  const times = Array.from({ length: isLarge ? 1 : Number(options.rounds) }, () => ({
    plain: group(guests),
    ruled: group([...guests, ...DINNER]),
  }));
  const seconds = median(times.map(({ ruled }) => ruled));
  const judged = audit();
  const row = {
    people: judged.people,
    'not at a table of six': judged.people - 6 * judged.sizes[6],
    distance: rounded(judged.meanDistance, 4),
    seconds: rounded(seconds, 1),
    '/ no rules': rounded(seconds / median(times.map(({ plain }) => plain)), 1),
  };
  if (!options.high || isLarge) return row;
  const highSeconds = group([...guests, ...DINNER, '--effort', 'high']);
  return { ...row, high: rounded(audit().meanDistance, 4), 'high, seconds': Math.round(highSeconds) };
}

function affinity({ args, files }) {
  const scores = join(WORK, 'people.csv');
  timeProcess([...CONVENE, 'people', ...args, '--top', 50, '--out', scores]);
  const later = gunzipSync(readFileSync(sharedPath('data/foursquare-nyc/friends-later.csv.gz')))
    .toString()
    .split('\n')
    .map((line) => line.split(',').sort().join(' '));
  const judge = (flags) => {
    group([...args, ...flags]);
    const pairs = pairsIn(groupsIn(readFileSync(out, 'utf8')));
    return {
      'later friendships': later.filter((pair) => pairs.has(pair)).length,
      distance: rounded(JSON.parse(tool('score.mjs', out, ...files)).meanDistance, 4),
    };
  };
  return { without: judge([]), 'weight 2': judge(['--affinity', scores, '--affinity-weight', 2]) };
}

const city = inputOf('foursquare-nyc');
console.table(affinity(city));
console.table([
  ...[120, 600, 3780].map((people) => dinner(city, people)),
  dinner(inputOf('foursquare-nyc', 100_000), 100_000),
]);
