import { isIP } from 'node:net';
import { InputError, isInputError } from '@convene/core';
import { Redis, type RedisOptions } from 'ioredis';
import { RunFailure } from './failure.ts';
import { pause, within } from './waiting.ts';

const ANSWER_MS = 3000;
const RECONNECT_MS = 500;
const KEEP_ALIVE_MS = 10_000;

const MANNERS = {
  /** Commands wait for as long as Redis is away, as BullMQ's workers need. */
  patient: { maxRetriesPerRequest: null },
  /** Commands fail while Redis is away, so that a request or a scrape never hangs. */
  prompt: { maxRetriesPerRequest: 0, enableOfflineQueue: false, commandTimeout: ANSWER_MS },
  /** Commands wait for a connection, but only for seconds. */
  brief: { maxRetriesPerRequest: 0, commandTimeout: ANSWER_MS },
} satisfies Record<string, RedisOptions>;

/** Without a listener, ioredis prints every failed try to reconnect. The same goes for BullMQ's copies. */
function silenced(redis: Redis): Redis {
  const duplicate = redis.duplicate.bind(redis);
  redis.duplicate = ((override) => duplicate(override).on('error', () => {})) as Redis['duplicate'];
  return redis.on('error', () => {});
}

export type Manner = keyof typeof MANNERS;

/** BullMQ copies this connection for its blocking commands. Once `isClosed`, none of the copies reconnects. */
export function openRedis(url: string, manner: Manner, isClosed = (): boolean => false): Redis {
  const { protocol, hostname } = new URL(url);
  // Node sends no server name by itself, and hosted Redis services route by it.
  const needsServerName = protocol === 'rediss:' && !isIP(hostname.replace(/[[\]]/g, ''));
  const redis = new Redis(url, {
    retryStrategy: () => (isClosed() ? null : RECONNECT_MS),
    keepAlive: KEEP_ALIVE_MS,
    disconnectTimeout: RECONNECT_MS,
    ...(needsServerName && { tls: { servername: hostname } }),
    ...MANNERS[manner],
  });
  return silenced(redis);
}

/** The first error tells why: later ones only say that the connection is closed. */
function askMemoryInfo(redis: Redis): Promise<string> {
  return new Promise((resolve, reject) => {
    redis.once('error', reject);
    redis.info('memory').then(resolve, reject);
  });
}

/**
 * Fails within seconds unless Redis answers, takes the URL's password and database, and never evicts.
 * Returns how many bytes it has free.
 */
export async function checkRedis(url: string): Promise<number> {
  const where = `Redis at ${new URL(url).host}`;
  const redis = openRedis(url, 'brief', () => true);
  let info: string | undefined;
  try {
    info = await within(ANSWER_MS, askMemoryInfo(redis));
    if (info === undefined) throw new Error('it does not answer');
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    if (/^(WRONGPASS|NOAUTH|NOPERM|ERR)/.test(message)) throw new InputError(`${where} refuses this URL: ${message}`);
    throw new RunFailure('redis', `Cannot reach ${where}: ${message || code}.`);
  } finally {
    redis.disconnect();
  }
  const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1] ?? 'noeviction';
  if (policy !== 'noeviction') {
    throw new InputError(`${where} may evict parts of a run: its maxmemory-policy is ${policy}. Set it to noeviction.`);
  }
  const [limit, used] = ['maxmemory', 'used_memory'].map((name) =>
    Number(new RegExp(`^${name}:(\\d+)`, 'm').exec(info)?.[1]),
  );
  return limit > 0 ? limit - (used || 0) : Number.POSITIVE_INFINITY;
}

/** Repeats `checkRedis` until it passes or the signal aborts. Only a fault that waiting cannot mend is thrown. */
export async function awaitRedis(
  url: string,
  signal: AbortSignal,
  onWait: (error: Error) => void,
): Promise<number | undefined> {
  while (!signal.aborted) {
    try {
      return await checkRedis(url);
    } catch (error) {
      if (isInputError(error)) throw error;
      onWait(error as Error);
      await pause(RECONNECT_MS, signal);
    }
  }
}
