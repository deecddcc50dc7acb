import { type Logger, pino } from 'pino';
import { describeFailure } from './failure.ts';

const QUIET_MS = 10_000;

export type Log = Logger;

/** One JSON object on each line of standard output. */
export function createLog(service: string, level: string): Log {
  return pino({
    name: service,
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
  });
}

/**
 * Warns of an error that may recur many times a second, at most once in a while.
 * It logs only the message, because ioredis attaches the command to its errors, and that may hold a password or homes.
 */
export function sparingWarner(log: Log, what: string): (error: unknown) => void {
  let warnedAt = Number.NEGATIVE_INFINITY;
  return (error) => {
    if (performance.now() - warnedAt < QUIET_MS) return;
    warnedAt = performance.now();
    log.warn({ error: describeFailure(error).message }, what);
  };
}
