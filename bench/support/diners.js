import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { sharedPath, WORK } from './processes.js';

export const DINNER = [
  '--alike interests --alike age --strangers --within age=10 --share languages --share slots',
  '--count host=yes:1 --count gender=woman:0,2+',
].flatMap((line) => line.split(' '));

export const tool = (name, ...args) =>
  execFileSync(process.execPath, [sharedPath('tools', name), ...args.map(String)], { encoding: 'utf8' });

/** Writes made-up answers for so many of a network's users, and gives the file's name. */
export function rosterOf(files, people, seed = 1) {
  const roster = join(WORK, 'diners.csv');
  tool('diners.mjs', ...files, people, roster, seed);
  return roster;
}
