import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.js';
import { until } from './processes.js';

/** A copy of the built product whose solver fails on demand, so that the product itself needs no test hooks. */
export class FaultyBuild {
  constructor(parent) {
    this.folder = mkdtempSync(join(parent, 'build-'));
    this.bin = join(this.folder, 'bin/convene.js');
    for (const name of ['bin', 'dist', 'package.json']) {
      cpSync(join(ROOT, name), join(this.folder, name), { recursive: true });
    }
    symlinkSync(join(ROOT, 'node_modules'), join(this.folder, 'node_modules'));
    renameSync(join(this.folder, 'dist/solve-thread.js'), join(this.folder, 'dist/real-solve-thread.js'));
    cpSync(new URL('faulty-solver.js', import.meta.url), join(this.folder, 'dist/solve-thread.js'));
    appendFileSync(join(this.folder, 'solved'), '');
  }

  /** `kind` is one of the faults in faulty-solver.js. It strikes once `after` more tasks have been solved, and at `step` if that is given. */
  inject(kind, after = 1, step = undefined) {
    rmSync(join(this.folder, 'struck'), { force: true });
    writeFileSync(join(this.folder, 'next'), JSON.stringify({ kind, after: this.solved().length + after, step }));
    renameSync(join(this.folder, 'next'), join(this.folder, 'fault'));
    return this;
  }

  struck() {
    return until(() => existsSync(join(this.folder, 'struck')));
  }

  mend() {
    rmSync(join(this.folder, 'fault'), { force: true });
  }

  /** The digests of the tasks that were solved, in order. */
  solved() {
    return readFileSync(join(this.folder, 'solved'), 'utf8').split('\n').slice(0, -1);
  }

  rewrite(pattern, replacement) {
    const paths = readdirSync(join(this.folder, 'dist'))
      .filter((name) => name.endsWith('.js'))
      .map((name) => join(this.folder, 'dist', name))
      .filter((path) => pattern.test(readFileSync(path, 'utf8')));
    if (paths.length === 0) throw new Error(`The build has no ${pattern}.`);
    for (const path of paths) writeFileSync(path, readFileSync(path, 'utf8').replace(pattern, replacement));
    return this;
  }

  /** Makes this the build of a release with another payload version, which reads `queue` if that is given. */
  withPayloadVersion(version, { queue } = {}) {
    if (queue) this.rewrite(/`parts-v\$\{TASK_VERSION\}`/, JSON.stringify(queue));
    return this.rewrite(/\bTASK_VERSION = \d+/, `TASK_VERSION = ${version}`);
  }

  /** Makes a city of 1,500 go through every stage that a million users do. */
  withFineGrain() {
    return this.rewrite(/\bREGION_USERS = \w+/, 'REGION_USERS = 100')
      .rewrite(/\bBRANCH_USERS = [^;]+/, 'BRANCH_USERS = 400')
      .rewrite(/\bGRAIN = \{[^}]+\}/, 'GRAIN = { blockBytes: 3e5, bucketRows: 5e3 }')
      .rewrite(/\bPIECE_BYTES = [^;]+/, 'PIECE_BYTES = 3e4')
      .rewrite(/\bLEAST_APART_BYTES = [^;]+/, 'LEAST_APART_BYTES = 1e4');
  }
}
