import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const alias = ['apps', 'packages'].flatMap((folder) =>
  readdirSync(here(folder)).map((name) => ({
    find: `@convene/${name}`,
    replacement: here(`${folder}/${name}/src/index.ts`),
  })),
);

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@convene\/jobs\/(.+)/, replacement: here('packages/jobs/src/$1.ts') },
      { find: '@convene/evaluate/rules', replacement: here('packages/evaluate/src/rules/index.ts') },
      { find: /^@convene\/(\w+)\/steps/, replacement: here('packages/$1/src/steps.ts') },
      ...alias,
    ],
  },
  test: {
    include: ['{apps,packages}/*/src/**/*.test.ts', 'test/**/*.test.ts'],
    globalSetup: ['test/support/install-programs.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
  },
});
