// Compares the partitioner with gpmetis (Debian's package `metis`), on meshes and on Convene's neighbour graphs.
//
//   node bench/partition.js [--seeds 5] [INPUT ...]
//
// An INPUT is a folder with checkins.csv[.gz] and perhaps friends.csv[.gz], or `mesh:SIDE:PARTS`.
// Cuts are means over the seeds, and times are medians. "First call" includes V8's compiling, in a fresh process.
// gpmetis runs on its defaults, which let a part be 3% too large. Convene's sizes are exact.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serialize } from 'node:v8';
import { median } from './median.js';
import { runGpmetis, writeMetisGraph } from './support/gpmetis.js';
import { bundle, load } from './support/load.js';
import { rounded } from './support/processes.js';

const MOST_CUT_RATIO = 1.05;
const MOST_TIME_RATIO = 2;
const MESHES = ['mesh:300:16', 'mesh:300:128', 'mesh:1000:2000'];

const convene = await load(
  '@convene/partition',
  '@convene/pipeline',
  '@convene/threads',
  '@convene/ingest',
  '@convene/jobs/group',
  '@convene/settings',
  './packages/partition/src/testing/graphs.ts',
  '@convene/tasks',
);

/** Starts to group the folder's users, and stops at the graph that the run hands to the partitioner. */
async function neighbourGraphOf(folder) {
  const file = (name) => readdirSync(folder).find((entry) => entry.startsWith(`${name}.csv`));
  const files = Object.fromEntries(
    ['checkins', 'friends'].filter(file).map((name) => [name, join(folder, file(name))]),
  );

  const stop = new Error('The graph has been taken.');
  let task;
  const watching = (threads) => ({
    async run(batch) {
      if (batch.name !== 'partition') return threads.run(batch);
      task = convene.decode(await batch.build(0)).input;
      throw stop;
    },
  });
  try {
    const settings = convene.resolveGiven(convene.groupOptions, files);
    await convene.withEmbeddedRunner(undefined, {}, async ({ runner }) =>
      convene.groupInput(await convene.readInput(settings), settings, { runner: watching(runner) }),
    );
    throw new Error(`${folder} has too few users to be partitioned.`);
  } catch (error) {
    if (error !== stop) throw error;
  }
  const [input] = task.inputs;
  const links = convene.linkList(input);
  const graph = convene.graphFromEdges(links.vertexWeights, links.first, links.second, links.weights);
  return { graph, partCount: input.options.sizes.length };
}

function meshOf(input) {
  const [, side, partCount] = input.split(':').map(Number);
  return { graph: convene.mesh(side), partCount };
}

function defaultInputs() {
  const shared = process.env.CONVENE_SHARED;
  if (shared) return [...MESHES, ...readdirSync(join(shared, 'data')).map((city) => join(shared, 'data', city))];
  console.error('The real cities are skipped, because CONVENE_SHARED is not set.');
  return MESHES;
}

const meanCut = (runs) => runs.reduce((total, { cut }) => total + cut, 0) / runs.length;
const medianSeconds = (runs) => median(runs.map(({ seconds }) => seconds));

async function compare({ graph, partCount }, seeds, scratch) {
  const metisFile = join(scratch, 'graph.txt');
  writeMetisGraph(metisFile, graph);
  const theirs = seeds.map((seed) => {
    const { seconds, partOf } = runGpmetis(metisFile, partCount, seed);
    return { seconds, cut: convene.cutWeight(graph, partOf) };
  });

  const jobFile = join(scratch, 'job.bin');
  const sizes = convene.evenSizes(graph.vertexWeights.length, partCount);
  writeFileSync(jobFile, serialize({ module: await bundle('@convene/partition'), graph, sizes, seeds }));
  const timer = fileURLToPath(new URL('support/time-partitioner.js', import.meta.url));
  const ours = JSON.parse(execFileSync(process.execPath, [timer, jobFile]));

  const cutRatio = meanCut(ours) / meanCut(theirs);
  const timeRatio = medianSeconds(ours) / medianSeconds(theirs);
  const isExact = ours.every((run) => run.isExact);
  return {
    vertices: graph.vertexWeights.length,
    parts: partCount,
    'gpmetis ms': Math.round(1000 * medianSeconds(theirs)),
    'Convene ms': Math.round(1000 * medianSeconds(ours)),
    'first call ms': Math.round(1000 * ours[0].seconds),
    'time ratio': rounded(timeRatio, 2),
    'cut ratio': rounded(cutRatio, 3),
    exact: isExact,
    'on target': isExact && cutRatio <= MOST_CUT_RATIO && timeRatio <= MOST_TIME_RATIO,
  };
}

const { values, positionals } = parseArgs({
  options: { seeds: { type: 'string', default: '5' } },
  allowPositionals: true,
});
const seeds = Array.from({ length: Number(values.seeds) }, (_, index) => index + 1);
const scratch = mkdtempSync(join(tmpdir(), 'convene-partition-'));
const table = {};
try {
  for (const input of positionals.length > 0 ? positionals : defaultInputs()) {
    const problem = input.startsWith('mesh:') ? meshOf(input) : await neighbourGraphOf(input);
    table[basename(input)] = await compare(problem, seeds, scratch);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
console.table(table);
