import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

function read(path: string): string {
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/** No limit is written as `max` or -1, and a missing file gives NaN. */
function processorsOf(quotaAndPeriod: string): number {
  const [quota, period] = quotaAndPeriod.trim().split(/\s+/).map(Number);
  return quota / period > 0 ? quota / period : Number.POSITIVE_INFINITY;
}

/** The tightest CPU limit on this process's control group and those above it, under cgroup v2 or v1. */
export function processorLimit(root = '/'): number {
  let limit = Number.POSITIVE_INFINITY;
  for (const line of read(join(root, 'proc/self/cgroup')).split('\n')) {
    const [, controllers, group] = /^\d+:([^:]*):(.*)$/.exec(line) ?? [];
    const isV1 = controllers?.split(',').includes('cpu');
    if (!isV1 && controllers !== '') continue;
    // A container often sees its own group as the top one, so the top counts too.
    let folder = join(root, 'sys/fs/cgroup', isV1 ? 'cpu' : '');
    for (const name of group.split('/')) {
      folder = join(folder, name);
      const files = isV1 ? ['cpu.cfs_quota_us', 'cpu.cfs_period_us'] : ['cpu.max'];
      limit = Math.min(limit, processorsOf(files.map((file) => read(join(folder, file))).join(' ')));
    }
  }
  return limit;
}

const GIB = 2 ** 30;
// V8 sets aside 10 GiB of addresses around every WebAssembly memory, however small, and each solving thread has one.
const ADDRESSES_PER_THREAD = 10.5 * GIB;
const ADDRESSES_BESIDES = 4 * GIB;

/** How many threads, at least one, fit under this process's limit on addresses, which `ulimit -v` sets. */
export function threadsThatFit(root = '/'): number {
  const [, limit] = /^Max address space\s+(\d+)/m.exec(read(join(root, 'proc/self/limits'))) ?? [];
  if (limit === undefined) return Number.POSITIVE_INFINITY;
  return Math.max(1, Math.floor((Number(limit) - ADDRESSES_BESIDES) / ADDRESSES_PER_THREAD));
}

/** Node 20 counts the processors that it may run on, but knows nothing of a container's CPU limit. */
export function usableProcessors(root = '/'): number {
  return Math.min(availableParallelism(), Math.ceil(processorLimit(root)));
}
