import { createHash } from 'node:crypto';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Bundles workspace sources, named as `@convene/partition` or by a path from the root, into one module.
 * It lies in dist/, where `builtFile` and third-party imports work as they do in the product.
 */
export async function bundle(...sources) {
  const contents = sources.map((source) => `export * from ${JSON.stringify(source)};`).join('\n');
  const outfile = `${root}dist/bench-${createHash('sha256').update(contents).digest('hex').slice(0, 8)}.js`;
  await build({
    stdin: { contents, resolveDir: root },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    packages: 'external',
    tsconfig: `${root}tsconfig.base.json`,
    logLevel: 'warning',
  });
  return pathToFileURL(outfile).href;
}

/** Everything that the sources export. */
export async function load(...sources) {
  return import(await bundle(...sources));
}
