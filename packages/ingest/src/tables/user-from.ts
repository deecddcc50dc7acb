import { basename, dirname, resolve, sep } from 'node:path';
import { InputError } from '@convene/core';

const ENDING = /(\.[a-z]+)?(\.gz)?(#[^#]*)?$/i;

/** `how` is `file`, `folder`, or the end of a path with `*` in place of the id. */
function userOf(path: string, how: string): string | undefined {
  if (how === 'file') return basename(path).replace(ENDING, '');
  if (how === 'folder') return basename(dirname(path));
  const [before, after] = how.split('*').map((text) => text.replace(/[^\w/]/g, '\\$&'));
  return new RegExp(`/${before}([^/]+)${after}$`).exec(path.replaceAll(sep, '/'))?.[1];
}

/** The id that `--user-from` gives each file. */
export function usersOfFiles(names: readonly string[], how: string, isInMemory: boolean): string[] {
  if (isInMemory || names.includes('standard input'))
    throw new InputError('--user-from needs check-ins in files with names.');
  const users = names.map((name) => {
    const user = userOf(resolve(name), how)?.trim();
    if (!user) throw new InputError(`${name}: --user-from ${how} finds no id in this name.`);
    return user;
  });
  if (how === 'file' && new Set(users).size === 1 && new Set(names.map(dirname)).size > 1) {
    throw new InputError(
      `${names[0]} and ${names[1]} have one name. To take the user from the folder, give --user-from folder.`,
    );
  }
  return users;
}
