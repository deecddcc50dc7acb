import { type BigIntStats, fstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

export const [STANDARD_INPUT, STANDARD_OUTPUT] = [0, 1];

/** Links that lead in a circle end here. */
const MAX_LINKS = 40;

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Of a path or an open descriptor. Undefined if there is nothing there, or it cannot be looked at. */
export function statsOf(file: string | number): BigIntStats | undefined {
  return attempt(() =>
    typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true }),
  );
}

/** Where a file is or would be once written, with every link followed. */
export function realPath(path: string, linksLeft = MAX_LINKS): string {
  const real = attempt(() => realpathSync.native(path));
  if (real !== undefined || dirname(path) === path) return real ?? path;
  const folder = realPath(dirname(path), linksLeft);
  const target = linksLeft > 0 ? attempt(() => readlinkSync(path)) : undefined;
  return target === undefined ? join(folder, basename(path)) : realPath(resolve(folder, target), linksLeft - 1);
}

/** A name within its folder. Case does not count, as on some disks, since only a file that exists could show it. */
export function entryOf(path: string): string {
  return `${identityOf(dirname(path))}/${basename(path).normalize().toLowerCase()}`;
}

/** The same for all names of one file or folder, even a future one. Undefined for a device or a pipe, which keep nothing. */
export function identityOf(file: string | number): string | undefined {
  const stats = statsOf(file);
  if (stats) return stats.isFile() || stats.isDirectory() ? `${stats.dev}:${stats.ino}` : undefined;
  return typeof file === 'number' || dirname(file) === file ? undefined : entryOf(realPath(file));
}
