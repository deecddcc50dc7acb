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

  /** `kind` is one of the faults in faulty-solver.js. It strikes once `after` more tasks have been solved. */
  inject(kind, after = 1) {
    rmSync(join(this.folder, 'struck'), { force: true });
    writeFileSync(join(this.folder, 'next'), JSON.stringify({ kind, after: this.solved().length + after }));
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

  /** Makes this the build of a release with another payload version, which reads `queue` if that is given. */
  withPayloadVersion(version, { queue } = {}) {
    const dist = join(this.folder, 'dist');
    for (const name of readdirSync(dist).filter((name) => name.endsWith('.js'))) {
      let code = readFileSync(join(dist, name), 'utf8');
      if (queue) code = code.replace(/`parts-v\$\{TASK_VERSION\}`/, JSON.stringify(queue));
      writeFileSync(join(dist, name), code.replace(/\bTASK_VERSION = \d+/, `TASK_VERSION = ${version}`));
    }
    return this;
  }
}
