import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '@convene/core';
import { identityOf, realPath, statsOf } from './identity.ts';

// Most runs have no pattern, and need not load these.
const tinyglobby = (): typeof import('tinyglobby') => createRequire(import.meta.url)('tinyglobby');
const picomatch = (): typeof import('picomatch') => createRequire(import.meta.url)('picomatch');

const WILDCARD = /[*?[{]/;

/** `book.xlsx#Couples` is one worksheet of `book.xlsx`, and `export.json#items` one list in that file. */
export function splitPart(path: string): { path: string; part?: string } {
  const isFile = (name: string): boolean => name === '-' || Boolean(statsOf(name)?.isFile()) || /\.xlsx$/i.test(name);
  const mark = existsSync(path)
    ? undefined
    : [...path.matchAll(/#(?=.)/g)].find(({ index }) => isFile(path.slice(0, index)));
  return mark ? { path: path.slice(0, mark.index), part: path.slice(mark.index + 1) } : { path };
}

/** The folders that exist just as they are written are no pattern, whatever signs their names have. */
function splitPattern(pattern: string): { base: string; glob: string } {
  const steps = pattern.replaceAll(sep, '/').split('/');
  const baseOf = (count: number): string =>
    steps
      .slice(0, count)
      .map((step) => `${step}/`)
      .join('');
  let count = steps.length - 1;
  while (count > 0 && !existsSync(baseOf(count))) count--;
  // Brackets as in `export (1).csv` are part of a name, unless they belong to a pattern such as `@(a|b)`.
  return {
    base: baseOf(count),
    glob: steps
      .slice(count)
      .join('/')
      .replace(/(?<![?*+@!\\])\(([^()|]*)\)/g, '\\($1\\)'),
  };
}

export function isPattern(name: string): boolean {
  return WILDCARD.test(name) && !existsSync(splitPart(name).path) && WILDCARD.test(splitPattern(name).glob);
}

/** The files that a pattern matches, with `week-2` before `week-10`. */
export function matchesOf(pattern: string): string[] {
  const { base, glob } = splitPattern(pattern);
  const paths = tinyglobby()
    .globSync(glob, { cwd: base || '.', expandDirectories: false })
    .map((path) => join(base, path));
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
  const literal = splitPattern(pattern);
  const scanned = picomatch().scan(literal.glob);
  const [base, glob] = [join(literal.base, scanned.base.replaceAll('\\', '')), scanned.glob];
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
