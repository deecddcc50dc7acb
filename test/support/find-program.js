import { spawnSync } from 'node:child_process';

/** What will do for a program, best first. */
const STAND_INS = {
  chromium: process.env.CONVENE_CHROMIUM
    ? [process.env.CONVENE_CHROMIUM]
    : ['chromium', 'chromium-browser', 'google-chrome'],
};

/** The program's path, or undefined if it is not on the PATH. */
export function findProgram(program) {
  return (STAND_INS[program] ?? [program])
    .map((name) => spawnSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).stdout.trim())
    .find(Boolean);
}
