// Builds dist/. It runs under npm as well as pnpm, so it finds workspace packages by tsconfig's paths alone.
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';
import { build } from 'esbuild';
import { build as buildPage } from 'vite';
import { writeDeclarations } from './declarations.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });

// Every entry lies directly in dist/, where `builtFile` looks for it.
const entryPoints = {
  cli: 'apps/cli/src/main.ts',
  index: 'packages/jobs/src/index.ts',
  'baseline-thread': 'packages/evaluate/src/compare/baseline-thread.ts',
  'run-process': 'apps/coordinator/src/run-process.ts',
  'solve-thread': 'packages/jobs/src/run-task.ts',
};

await build({
  entryPoints,
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  tsconfig: 'tsconfig.base.json',
  logLevel: 'warning',
});

const kernels = await asc.main([
  'packages/kernels/assembly/index.ts',
  ...['--outFile', 'dist/kernels.wasm', '--enable', 'simd', '--runtime', 'stub'],
  ...['-O3', '--noAssert', '--importMemory', '--use', 'abort='],
]);
if (kernels.error) throw new Error(kernels.stderr.toString());

await buildPage({ root: 'apps/explorer/page' });
writeDeclarations();
