import { tmpdir } from 'node:os';
import { isDiskFull } from '@convene/core';

/** Throws the error of a write to a temporary file. The system's own message would not say which disk is full. */
export function blameTemporaryFolder(error: unknown): never {
  if (!isDiskFull(error)) throw error;
  const { code } = error as NodeJS.ErrnoException;
  const message = `The temporary folder ${tmpdir()} has no room for the input (${code}). Name another in TMPDIR.`;
  throw Object.assign(new Error(message, { cause: error }), { code });
}
