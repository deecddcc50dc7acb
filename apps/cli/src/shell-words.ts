// Commands that are printed for the user to paste.
import { basename, delimiter, dirname, relative, resolve } from 'node:path';

/** A path as one word of a shell, from the folder where the user is. A package's script runs in another. */
export function pathWord(path: string): string {
  const nearby = relative(process.env.INIT_CWD ?? process.cwd(), path);
  const word = /^(\.\.|-)/.test(nearby) ? resolve(path) : nearby;
  return /^[\w@./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The words that start this program again. npx and package scripts put it on the PATH only while they run. */
export function programWords(): string {
  const script = process.argv[1];
  const isOnPath = basename(script) === 'convene' && process.env.PATH?.split(delimiter).includes(dirname(script));
  return isOnPath && !process.env.npm_config_user_agent ? 'convene' : `node ${pathWord(script)}`;
}
