// Times whole processes, from files to groups, in turn with the native baseline, and checks the targets.
//   CONVENE_SHARED=DIR pnpm bench [--rounds 3] [--million] [--only NAME] [--plot FILE.svg]
// Times are medians. Distances of the real cities and of 100,000 users come from the independent scorer.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { median } from './median.js';
import { plotOf } from './support/plot.js';
import { CONVENE, inputOf, rounded, sharedPath, timeProcess, WORK } from './support/processes.js';

const { values: options } = parseArgs({
  options: {
    rounds: { type: 'string', default: '3' },
    million: { type: 'boolean' },
    only: { type: 'string', default: '' },
    plot: { type: 'string' },
  },
});

const FLAGS = { paper: ['--method', 'paper'], low: ['--effort', 'low'], normal: [], high: ['--effort', 'high'] };
const GIB = 1024;

const cityTargets = (normal, high) => (runs) => ({
  'default distance': [runs.normal.distance, normal],
  "default time / baseline's": [runs.normal.seconds / runs.baseline.seconds, 1],
  'high distance': [runs.high.distance, high],
  "high time / default's": [runs.high.seconds / runs.normal.seconds, 30],
});
const ALL = ['baseline', 'paper', 'low', 'normal', 'high'];
const CASES = [
  { name: 'foursquare-nyc', ways: ALL, targets: cityTargets(0.2813, 0.2784) },
  { name: 'gowalla-berlin', ways: ALL, targets: cityTargets(0.2801, 0.2772) },
  { name: 'tsmc-nyc', ways: ALL, targets: cityTargets(0.1095, 0.1082) },
  {
    name: '100,000 users',
    users: 100_000,
    ways: ALL,
    targets: ({ baseline, normal, paper }) => ({
      "default time / baseline's": [normal.seconds / baseline.seconds, 1 / 2],
      "default distance / baseline's": [normal.distance / baseline.distance, 0.96],
      'default MiB': [normal.mib, GIB],
      "paper time / baseline's": [paper.seconds / baseline.seconds, 1 / 3],
      "paper distance / baseline's": [paper.distance / baseline.distance, 1],
    }),
  },
];
if (options.million) {
  CASES.push({
    name: '1,000,000 users',
    users: 1_000_000,
    ways: ['tenth', 'normal'],
    targets: ({ normal, tenth }) => ({
      "time / 100,000 users'": [normal.seconds / tenth.seconds, 12],
      MiB: [normal.mib, 4 * GIB],
    }),
  });
}

function runOnce({ name, users }, way, isScored) {
  const input = users ? inputOf('foursquare-nyc', way === 'tenth' ? users / 10 : users) : inputOf(name);
  const [out, summaryFile] = [join(WORK, 'groups.csv'), join(WORK, 'summary.json')];
  const measured = timeProcess(
    way === 'baseline'
      ? [sharedPath('tools/peer-python'), sharedPath('tools/paper_native.py'), out, ...input.files]
      : [...CONVENE, 'group', ...input.args, '--out', out, '--summary', summaryFile, ...(FLAGS[way] ?? [])],
  );
  const summary = way === 'baseline' ? {} : JSON.parse(readFileSync(summaryFile, 'utf8'));
  // The scorer cannot hold a million users.
  const scored =
    isScored &&
    !(users > 100_000) &&
    execFileSync(process.execPath, [sharedPath('tools/score.mjs'), out, ...input.files]);
  return { ...measured, stages: summary.seconds, distance: (scored ? JSON.parse(scored) : summary).meanDistance };
}

function measure(benchCase) {
  const samples = Object.fromEntries(benchCase.ways.map((way) => [way, []]));
  for (let round = 0; round < Number(options.rounds); round++) {
    // High effort is long and steady, so once is enough.
    for (const way of benchCase.ways)
      if (round === 0 || way !== 'high') samples[way].push(runOnce(benchCase, way, round === 0));
  }
  const summarise = (runs) => ({
    ...runs[0],
    seconds: median(runs.map(({ seconds }) => seconds)),
    mib: Math.max(...runs.map(({ mib }) => mib)),
  });
  return Object.fromEntries(Object.entries(samples).map(([way, runs]) => [way, summarise(runs)]));
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

const results = {};
for (const benchCase of CASES.filter(({ name }) => name.includes(options.only))) {
  const runs = measure(benchCase);
  results[benchCase.name] = runs;
  console.log(`\n${benchCase.name}`);
  console.table(
    mapValues(runs, ({ distance, seconds, mib, stages = {} }) => ({
      distance: rounded(distance, 5),
      seconds: rounded(seconds, 2),
      ...(runs.baseline && { '/ baseline': rounded(seconds / runs.baseline.seconds, 2) }),
      MiB: Math.round(mib),
      ...mapValues(stages, (stage) => rounded(stage, 2)),
    })),
  );
  console.table(
    mapValues(benchCase.targets(runs), ([value, most]) => ({
      value: rounded(value, 5),
      'at most': rounded(most, 5),
      met: value <= most,
    })),
  );
}
if (options.plot) writeFileSync(options.plot, plotOf(Object.entries(results).filter(([, runs]) => runs.baseline)));
