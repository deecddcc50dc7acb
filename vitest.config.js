import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const alias = Object.fromEntries(
  ['apps', 'packages'].flatMap((folder) =>
    readdirSync(here(folder)).map((name) => [`@convene/${name}`, here(`${folder}/${name}/src/index.ts`)]),
  ),
);

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['{apps,packages}/*/src/**/*.test.ts', 'test/**/*.test.ts'],
    globalSetup: ['test/support/install-programs.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
  },
});
