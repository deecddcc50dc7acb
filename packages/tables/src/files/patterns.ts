import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError } from '@convene/core';
import { identityOf, realPath } from './identity.ts';

// Most runs have no pattern, and need not load these.
const tinyglobby = (): typeof import('tinyglobby') => createRequire(import.meta.url)('tinyglobby');
const picomatch = (): typeof import('picomatch') => createRequire(import.meta.url)('picomatch');

const WORKSHEET = /^(.+?\.xlsx)#(.+)$/i;

/** `book.xlsx#Couples` is one worksheet of `book.xlsx`. */
export function splitWorksheet(path: string): { path: string; worksheet?: string } {
  const match = existsSync(path) ? null : WORKSHEET.exec(path);
  return match ? { path: match[1], worksheet: match[2] } : { path };
}

export function isPattern(name: string): boolean {
  return /[*?[{]/.test(name) && !existsSync(name);
}

/** The files that a pattern matches, with `week-2` before `week-10`. */
export function matchesOf(pattern: string): string[] {
  const paths = tinyglobby().globSync(pattern, { expandDirectories: false, absolute: isAbsolute(pattern) });
  return paths.sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** The files that a name or a pattern stands for: at least one. */
export function expandPattern(name: string): string[] {
  const paths = isPattern(name) ? matchesOf(name) : [name];
  if (paths.length === 0) throw new InputError(`${name}: no file matches.`);
  return paths;
}

/** Gives a test of whether the pattern would match a file, which need not exist yet. */
export function matcherOf(pattern: string): (path: string) => boolean {
  const { base, glob } = picomatch().scan(pattern, { unescape: true });
  const isMatch = picomatch()(glob || '.', { posix: true });
  const isMatchFrom = (folder: string, path: string): boolean => isMatch(relative(folder, path).replaceAll(sep, '/'));
  // A wildcard may reach a folder through a link, and so under another name.
  const reached = glob.includes('/') ? [...new Set(matchesOf(pattern).map((file) => resolve(dirname(file))))] : [];
  const folders = reached.map((folder) => ({ folder, identity: identityOf(folder) }));
  return (path) => {
    const real = realPath(path);
    const home = identityOf(dirname(real));
    const aliases = folders
      .filter(({ identity }) => identity === home)
      .map(({ folder }) => join(folder, basename(real)));
    return (
      [resolve(path), ...aliases].some((name) => isMatchFrom(resolve(base), name)) ||
      isMatchFrom(realPath(base || '.'), real)
    );
  };
}
