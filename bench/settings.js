// Runs settings and inputs that the search was not tuned on, and every rule at once.
//   CONVENE_SHARED=DIR node bench/settings.js [--only NAME]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { groupsIn, pairsIn } from '../test/support/groups.js';
import { inputOf, rounded, runGroup, WORK, workFile } from './support/processes.js';

const { values: options } = parseArgs({ options: { only: { type: 'string', default: '' } } });
const out = join(WORK, 'groups.csv');

function withoutCategories(checkins) {
  const lines = gunzipSync(readFileSync(checkins)).toString().split('\n');
  return workFile(
    'no-categories.csv',
    lines.map((line) => line.split(',', 5).join(',')),
  );
}

function untuned() {
  const city = inputOf('foursquare-nyc');
  const cases = {
    ...Object.fromEntries([2, 4, 10, 50, 500].map((size) => [`size ${size}`, [...city.args, '--size', size]])),
    'weights 1,6,2,1': [...city.args, '--weights', '1,6,2,1'],
    'no friends': [city.checkins],
    'no categories': [withoutCategories(city.checkins), '--friends', city.friends],
    'category level 2': [...city.args, '--category-level', 2],
    '50,000 grown from Berlin': inputOf('gowalla-berlin', 50_000).args,
  };
  const rows = Object.entries(cases).map(([name, args]) => {
    const [paper, normal] = [runGroup([...args, '--method', 'paper']), runGroup(args)];
    const distances = { paper: rounded(paper.meanDistance, 4), default: rounded(normal.meanDistance, 4) };
    return [
      name,
      {
        ...distances,
        ratio: rounded(normal.meanDistance / paper.meanDistance, 3),
        seconds: rounded(normal.seconds, 1),
      },
    ];
  });
  console.table(Object.fromEntries(rows));
}

/** A couple in every third group of a plain run, three pairs of each group kept apart, three languages and two teams. */
function everyRule() {
  const { args } = inputOf('foursquare-nyc', 100_000);
  const plain = runGroup(args);
  const previous = workFile('previous.csv', [readFileSync(out, 'utf8')]);
  const groups = groupsIn(readFileSync(out, 'utf8'));
  const languageOf = (at, seat) => ['en', 'en', 'en', 'en', 'en', 'es', 'fr'][(at + 3 * (seat >> 1)) % 7];
  const roster = groups.flatMap((members, at) =>
    members.map((user, seat) => `${user},${languageOf(at, seat)},${user % 2}`),
  );
  const together = groups.filter((_, at) => at % 3 === 0).map((members) => members.slice(0, 2));
  const apart = Array.from(pairsIn(groups.map((members) => members.slice(1, 4))), (pair) => pair.replace(' ', ','));
  const rules = [
    ...['--users', workFile('users.csv', ['user,language,team', ...roster]), '--same', 'language', '--mix', 'team'],
    ...[
      '--together',
      workFile('together.csv', ['user,other', ...together]),
      '--apart',
      workFile('apart.csv', ['user,other', ...apart]),
    ],
    ...['--common-day', '--previous', previous],
  ];
  const none = runGroup([...args, '--max-km', 'none']);
  const runs = {
    none,
    'the default travel limit': plain,
    all: runGroup([...args, ...rules]),
    'all, within 5 km': runGroup([...args, ...rules, '--max-km', 5]),
  };
  const rows = Object.entries(runs).map(([name, { seconds, meanDistance, unplaced }]) => [
    name,
    {
      seconds: rounded(seconds, 1),
      '/ none': rounded(seconds / none.seconds, 2),
      distance: rounded(meanDistance, 4),
      unplaced,
    },
  ]);
  console.table(Object.fromEntries(rows));
}

for (const part of [untuned, everyRule]) if (part.name.includes(options.only)) part();
