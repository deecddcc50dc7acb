import { InputError } from '@convene/core';
import { statsOf } from './identity.ts';

/** The time of the last change of status shows a rewrite that puts the size and the time of modification back. */
function versionOf(file: string | number): string | undefined {
  const stats = statsOf(file);
  return stats?.isFile() ? [stats.dev, stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join() : undefined;
}

/** A file is read in several passes, and perhaps for several tables. This shows whether all saw the same bytes. */
export class FileVersions {
  private readonly seen = new Map<string | number, { name: string; version: string }>();

  /** Call it before the first byte of a path or a descriptor is read. A pipe has no version. */
  remember(name: string, file: string | number): void {
    const version = versionOf(file);
    if (version !== undefined && !this.seen.has(file)) this.seen.set(file, { name, version });
  }

  refuseChanged(): void {
    for (const [file, { name, version }] of this.seen) {
      if (versionOf(file) === version) continue;
      throw new InputError(`${name} changed while it was being read. Run again once it is complete.`);
    }
  }
}
