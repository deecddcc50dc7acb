import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../../test/support/convene.ts';
import { processorLimit, threadsThatFit, usableProcessors } from './processors.ts';

const scratch = scratchFolder();

function machine(groups, files) {
  const root = mkdtempSync(join(scratch, 'root-'));
  const entries = Object.entries(files).map(([name, text]) => [`sys/fs/cgroup/${name}`, text]);
  for (const [name, text] of [['proc/self/cgroup', groups], ...entries]) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), `${text}\n`);
  }
  return root;
}

it('uses one thread in a container limited to one CPU, or to less', () => {
  expect(usableProcessors(machine('0::/', { 'cpu.max': '100000 100000' }))).toBe(1);
  expect(usableProcessors(machine('0::/', { 'cpu.max': '25000 100000' }))).toBe(1);
});

it('takes the tightest limit of the groups above', () => {
  const files = { 'pods/cpu.max': '150000 100000', 'pods/one/cpu.max': 'max 100000', 'other/cpu.max': '1000 100000' };
  expect(processorLimit(machine('0::/pods/one', files))).toBe(1.5);
});

it('reads cgroup v1, where a container sees its own group at the top', () => {
  const files = { 'cpu/cpu.cfs_quota_us': 300000, 'cpu/cpu.cfs_period_us': 100000 };
  expect(processorLimit(machine('5:memory:/docker/a\n2:cpu,cpuacct:/docker/a', files))).toBe(3);
});

it('uses every processor where there is no limit, or no cgroup', () => {
  const files = { 'cpu/cpu.cfs_quota_us': -1, 'cpu/cpu.cfs_period_us': 100000 };
  expect(usableProcessors(machine('1:cpu:/', files))).toBe(availableParallelism());
  expect(usableProcessors(join(scratch, 'nothing'))).toBe(availableParallelism());
});

it.each([
  ['unlimited', Number.POSITIVE_INFINITY],
  [8e9, 1],
  [16e9, 1],
  [32e9, 2],
])('fits threads under a limit of %s addresses', (limit, threads) => {
  const root = machine('', {});
  writeFileSync(
    join(root, 'proc/self/limits'),
    `Max address space         ${limit}            unlimited            bytes\n`,
  );
  expect(threadsThatFit(root)).toBe(threads);
});
