import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { BIN, ROOT } from './paths.js';

export { BIN, ROOT };

/** The folder of real data and independent scorers. Tests that need it are skipped without it. */
export const SHARED = process.env.CONVENE_SHARED;

/** Runs the built command to its end, as a user would. */
export function convene(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args.map(String)], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    ...options,
  });
  return { status, stdout, stderr };
}

/** A folder that lasts as long as the test file. Call it at the top of the file or of a `describe`. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'convene-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
