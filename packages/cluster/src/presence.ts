import { randomUUID } from 'node:crypto';
import { TASK_VERSION } from '@convene/tasks';
import type { Cluster } from './cluster.ts';
import { pause, within } from './waiting.ts';

const ANNOUNCE_MS = 1000;
const CONNECTION_CHECK_MS = 50;
const PRESENT_MS = 5000;

/** Redis's clock is the only one that all machines share. */
export const LUA_NOW = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

const ANNOUNCE = `${LUA_NOW}
  redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
  for _, name in ipairs(ARGV) do redis.call('ZADD', KEYS[1], now + ${PRESENT_MS}, name) end`;

const LIST = `${LUA_NOW}
  return redis.call('ZRANGEBYSCORE', KEYS[1], now, '+inf')`;

const WORKER = 'worker:';
const FITTING_WORKER = `${WORKER}${TASK_VERSION}:`;

export function workerPresence(): string {
  return FITTING_WORKER + randomUUID();
}

export function jobPresence(job: string): string {
  return `job:${job}`;
}

async function announce(cluster: Cluster, names: readonly string[]): Promise<void> {
  await cluster.redis.eval(ANNOUNCE, 1, cluster.key('present'), ...names);
}

/** Tells the others that a worker is there, or a coordinator for some jobs, until the signal aborts. */
export async function announceUntil(signal: AbortSignal, cluster: Cluster, names: readonly string[]): Promise<void> {
  while (!signal.aborted) {
    const isConnected = cluster.redis.status === 'ready';
    if (isConnected) await within(ANNOUNCE_MS, announce(cluster, names)).catch(() => {});
    await pause(isConnected ? ANNOUNCE_MS : CONNECTION_CHECK_MS, signal);
  }
}

function present(cluster: Cluster): Promise<string[]> {
  return cluster.redis.eval(LIST, 1, cluster.key('present')) as Promise<string[]>;
}

/** How many workers can take our tasks, and how many cannot, because they have another payload version. */
export async function countWorkers(cluster: Cluster): Promise<{ fitting: number; unfitting: number }> {
  const workers = (await present(cluster)).filter((name) => name.startsWith(WORKER));
  const fitting = workers.filter((name) => name.startsWith(FITTING_WORKER)).length;
  return { fitting, unfitting: workers.length - fitting };
}

export async function isServed(cluster: Cluster, job: string): Promise<boolean> {
  return (await present(cluster)).includes(jobPresence(job));
}
