import { isDiskFull, isInputError } from '@convene/core';

/** Why a run failed, in few enough kinds to be a metric's label. */
export const FAILURE_CAUSES = [
  'input',
  'shrunk',
  'part',
  'no_worker',
  'redis',
  'disk',
  'timeout',
  'crash',
  'other',
] as const;

export interface Failure {
  readonly cause: (typeof FAILURE_CAUSES)[number];
  readonly message: string;
}

export class RunFailure extends Error implements Failure {
  constructor(
    override readonly cause: Failure['cause'],
    message: string,
  ) {
    super(message);
  }
}

const MAX_MESSAGE_LENGTH = 1000;

/** A refused transaction has its reasons in `previousErrors`. */
export function isOutOfMemory(error: unknown): boolean {
  const { message, previousErrors = [] } = error as Error & { previousErrors?: Error[] };
  return /\bOOM command not allowed/.test(message) || previousErrors.some(isOutOfMemory);
}

export function outOfMemory(): RunFailure {
  return new RunFailure('redis', 'Redis is out of memory. Raise its maxmemory, then try again.');
}

/** What may be logged and stored of an error. */
export function describeFailure(error: unknown): Failure {
  const message = (error as Error).message.slice(0, MAX_MESSAGE_LENGTH);
  if (error instanceof RunFailure) return { cause: error.cause, message };
  if (isDiskFull(error)) return { cause: 'disk', message };
  return { cause: isInputError(error) ? 'input' : 'other', message };
}
