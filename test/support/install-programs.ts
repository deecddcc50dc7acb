// Vitest's global setup: installs the programs that the tests need, and that are not on the PATH.
import { spawnSync } from 'node:child_process';
import { findProgram } from './find-program.js';

/** The package that has each program, by package manager. */
const PACKAGES = {
  'redis-server': { 'apt-get': 'redis-server', dnf: 'redis', apk: 'redis', brew: 'redis' },
  prometheus: { 'apt-get': 'prometheus', dnf: 'prometheus', apk: 'prometheus', brew: 'prometheus' },
  chromium: { 'apt-get': 'chromium', dnf: 'chromium', apk: 'chromium', brew: 'chromium' },
  openssl: { 'apt-get': 'openssl', dnf: 'openssl', apk: 'openssl', brew: 'openssl' },
};

const INSTALL_STEPS = {
  'apt-get': (names) => [['update'], ['install', '-y', '--no-install-recommends', ...names]],
  dnf: (names) => [['install', '-y', ...names]],
  apk: (names) => [['add', ...names]],
  brew: (names) => [['install', ...names]],
};

export function setup() {
  const missing = Object.keys(PACKAGES).filter((program) => !findProgram(program));
  const manager = Object.keys(INSTALL_STEPS).find(findProgram);
  if (missing.length > 0 && manager) {
    console.error(`Installing ${missing.join(', ')} with ${manager}, for the tests.`);
    const asRoot = process.getuid?.() === 0 || manager === 'brew' ? [] : ['sudo'];
    for (const step of INSTALL_STEPS[manager](missing.map((program) => PACKAGES[program][manager]))) {
      const [command, ...args] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', manager, ...step];
      spawnSync(command, args, { stdio: 'inherit' });
    }
  }
  const lacking = missing.filter((program) => !findProgram(program));
  if (lacking.length > 0) console.error(`Put ${lacking.join(', ')} on the PATH. The tests that need them will fail.`);
}
