// Times keeping groups after churn, rotation over many nights, and rounds.
//   CONVENE_SHARED=DIR node bench/weeks.js [--only NAME]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { groupsIn, pairsIn } from '../test/support/groups.js';
import { DINNER, rosterOf } from './support/diners.js';
import { inputOf, rounded, runGroup, WORK, workFile } from './support/processes.js';

const { values: options } = parseArgs({ options: { only: { type: 'string', default: '' } } });
const groupsOf = (out) => groupsIn(readFileSync(out, 'utf8'));
const guests = (count) => [
  '--users',
  workFile('guests.csv', ['user', ...Array.from({ length: count }, (_, at) => `g${at}`)]),
];

/** One in a hundred leaves, and as many join. */
function afterChurn(args, [header, ...rows]) {
  const without = (turn) => ['--users', workFile('roster.csv', [header, ...rows.filter((_, at) => at % 100 !== turn)])];
  const before = join(WORK, 'before.csv');
  const fresh = runGroup([...args, ...without(17)], before);
  const kept = runGroup([...args, ...without(71), '--previous', before, '--continuity', 'keep']);
  const afterReading = ({ stages }) => stages.total - stages.read;
  return {
    'fresh, s': rounded(afterReading(fresh), 1),
    'keep, s': rounded(afterReading(kept), 1),
    ratio: rounded(afterReading(kept) / afterReading(fresh), 2),
    moved: kept.changes.moved.length,
    unplaced: kept.unplaced,
    'distance / fresh': rounded(kept.meanDistance / fresh.meanDistance, 3),
  };
}

function churn() {
  const { args, files } = inputOf('foursquare-nyc', 100_000);
  const rows = readFileSync(rosterOf(files, 100_000), 'utf8').trim().split('\n');
  console.table({ 'no rules': afterChurn(args, rows), dinner: afterChurn([...args, ...DINNER], rows) });
}

function nights() {
  const outs = Array.from({ length: 31 }, (_, night) => join(WORK, `night-${night}.csv`));
  for (const [night, out] of outs.entries())
    runGroup([...guests(24), ...outs.slice(0, night).flatMap((earlier) => ['--previous', earlier])], out);
  const pairs = outs.map((out) => pairsIn(groupsOf(out)));
  const meetings = [...new Set(pairs.flatMap((own) => [...own]))].map(
    (pair) => pairs.filter((own) => own.has(pair)).length,
  );
  const overlaps = pairs.slice(1).map((own, at) => [...own].filter((pair) => pairs[at].has(pair)).length);
  console.table({
    '24 in sixes': { fewest: Math.min(...meetings), most: Math.max(...meetings), overlap: Math.max(...overlaps) },
  });
}

function rounds() {
  const cases = [
    [16, 4, 5],
    [15, 3, 7],
    [24, 3, 10],
    [32, 4, 8],
    [3780, 6, 10],
  ];
  const rows = cases.map(([people, size, count]) => {
    const input = people > 100 ? inputOf('foursquare-nyc').args : guests(people);
    const { seconds, softRules, rounds: each } = runGroup([...input, '--size', size, '--rounds', count]);
    const means = each.map(({ meanDistance }) => rounded(meanDistance, 4));
    const figures = {
      repeats: softRules['--rounds'].repeatedPairs,
      best: Math.min(...means),
      worst: Math.max(...means),
    };
    return [`${people} in groups of ${size}, ${count} rounds`, { ...figures, seconds: rounded(seconds, 1) }];
  });
  console.table(Object.fromEntries(rows));
}

for (const part of [churn, nights, rounds]) if (part.name.includes(options.only)) part();
