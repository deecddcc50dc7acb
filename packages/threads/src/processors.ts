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

/** Node 20 counts the processors that it may run on, but knows nothing of a container's CPU limit. */
export function usableProcessors(root = '/'): number {
  return Math.min(availableParallelism(), Math.ceil(processorLimit(root)));
}
