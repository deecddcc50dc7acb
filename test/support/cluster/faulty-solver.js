// Takes the place of dist/solve-thread.js in a FaultyBuild.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const { runTask: solve } = await import(new URL('real-solve-thread.js', import.meta.url));
const file = (name) => new URL(`../${name}`, import.meta.url);

const FAULTS = {
  /** Keeps the part in hand until the fault is mended. */
  hold() {
    while (existsSync(file('fault'))) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  },
  hangOnce() {
    rmSync(file('fault'));
    for (;;);
  },
  crashOnce() {
    rmSync(file('fault'));
    process.exit(1);
  },
  fail() {
    throw new Error('the solver is broken');
  },
};

export async function runTask(order) {
  const fault = existsSync(file('fault')) && JSON.parse(readFileSync(file('fault'), 'utf8'));
  // A task starts with the name of its step.
  const isMeant = fault && Buffer.from(order.task.subarray(0, 32)).includes(fault.step ?? '');
  if (isMeant && readFileSync(file('solved'), 'utf8').split('\n').length > fault.after) {
    writeFileSync(file('struck'), '');
    FAULTS[fault.kind]();
  }
  const digest = createHash('sha256')
    .update(order.shared?.name ?? '')
    .update(order.task)
    .digest('base64url');
  const result = await solve(order);
  appendFileSync(file('solved'), `${digest}\n`);
  return result;
}
