import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TASKS_QUEUE } from '@convene/cluster';
import { globSync } from 'tinyglobby';
import { describe, expect, it } from 'vitest';
import { convene, ROOT, scratchFolder } from './support/convene.ts';

/** A package may import only from the layers after its own. */
const LAYERS = [
  ['cli'],
  ['coordinator', 'worker', 'explorer'],
  ['jobs'],
  ['cluster', 'evaluate'],
  ['threads', 'recommend', 'serving'],
  ['pipeline'],
  ['grouping', 'ingest'],
  ['tables', 'similarity'],
  ['partition', 'settings', 'demo-city', 'kernels', 'tasks'],
  ['core'],
];
/** These know nothing of files, queues, logs or metrics. */
const SOLVERS = ['pipeline', 'grouping', 'similarity', 'partition', 'recommend', 'tasks'];
const PURE_LIBRARIES = ['fastest-levenshtein', 'flatqueue', 'kdbush', 'ml-matrix', 'msgpackr', 'quickselect'];

const layerOf = (name) => LAYERS.findIndex((layer) => layer.includes(name));

const packages = globSync('{apps,packages}/*/package.json', { cwd: ROOT, absolute: true }).map((manifest) => {
  const folder = dirname(manifest);
  const { name, dependencies = {} } = JSON.parse(readFileSync(manifest, 'utf8'));
  const files = globSync('src/**/*.ts', { cwd: folder, absolute: true, ignore: ['**/*.test.ts', '**/testing/**'] });
  const imports = files.flatMap((file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/(?:\bfrom |\bimport\(?\s*)'([^'\s]+)'/g), ([, target]) => ({
      file,
      target,
    })),
  );
  const used = new Set(imports.flatMap(({ target }) => /^@convene\/[\w-]+/.exec(target) ?? []));
  return { name: name.replace('@convene/', ''), folder, declared: Object.keys(dependencies), used: [...used], imports };
});

describe.each(packages)('$name', ({ name, folder, declared, used, imports }) => {
  it('imports only from lower layers, and declares just those', () => {
    expect(layerOf(name)).not.toBe(-1);
    expect(used.filter((other) => layerOf(other.replace('@convene/', '')) <= layerOf(name))).toEqual([]);
    expect(declared.toSorted()).toEqual(used.toSorted());
    const escaping = imports.filter(
      ({ file, target }) =>
        /^\..*\.ts$/.test(target) && relative(folder, resolve(dirname(file), target)).startsWith('..'),
    );
    expect(escaping).toEqual([]);
  });
});

it('keeps the solvers free of files, queues, logs and metrics', () => {
  const outside = packages
    .filter(({ name }) => SOLVERS.includes(name))
    .flatMap(({ imports }) => imports.map(({ target }) => target))
    .filter((target) => !/^(\.|@convene\/(?!ingest|tables))/.test(target) && !PURE_LIBRARIES.includes(target));
  expect(outside).toEqual([]);
});

it('keeps addresses inside the kernels', () => {
  const sources = globSync('packages/{grouping,similarity,pipeline,evaluate}/src/**/*.ts', { cwd: ROOT });
  expect(sources.filter((file) => /\b(byteOffset|simd)\b/.test(readFileSync(join(ROOT, file), 'utf8')))).toEqual([]);
});

it('has the autoscaler watch the queue of this version', () => {
  const queues = readFileSync(join(ROOT, 'deploy/kubernetes/worker.yaml'), 'utf8').match(/parts-v\d+/g);
  expect(new Set(queues)).toEqual(new Set([TASKS_QUEUE]));
});

describe('--help', () => {
  const folder = scratchFolder();

  it('loads neither DuckDB nor BullMQ', () => {
    const hooks = join(folder, 'hooks.mjs');
    writeFileSync(
      hooks,
      `export function resolve(name, context, next) {
      if (/duckdb\\/|bullmq/.test(name)) throw new Error('loaded ' + name);
      return next(name, context);
    }`,
    );
    const register = `data:text/javascript,import { register } from 'node:module'; register('${pathToFileURL(hooks)}');`;
    const env = { ...process.env, NODE_OPTIONS: `--import "${register}"` };
    expect(convene(['group', '--help'], { env })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('--max-km'),
    });
    expect(convene(['runs', 'list', '--redis', 'redis://127.0.0.1:1'], { env }).stderr).toContain('loaded bullmq');
  });
});
