import type { Control } from '@convene/core';
import { checkInput, type InputCheck } from '@convene/ingest';
import { type Given, inputOptions, resolveGiven } from '@convene/settings';

export type CheckOptions = Given<typeof inputOptions> & Control;
export type { InputCheck };

/** Reads the input as every other function does, and says how it was understood. */
export async function check({ signal, onProgress, ...options }: CheckOptions): Promise<InputCheck> {
  return checkInput(resolveGiven(inputOptions, options), { signal, onProgress });
}
