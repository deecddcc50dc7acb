import type { Control } from '@convene/core';
import { checkInput, type InputCheck } from '@convene/ingest';
import { type InputSettings, resolveGiven, similarityOptions } from '@convene/settings';
import { participantsOf } from './problem/participants.ts';

/** Reads the input as every other job does, and says how it was understood. */
export async function check(settings: InputSettings, { signal, onProgress }: Control): Promise<InputCheck> {
  const { input, check: tables } = await checkInput(settings, { signal, onProgress });
  const { space } = participantsOf(input, resolveGiven(similarityOptions, {}));
  return { ...tables, missingSignals: space.missing };
}
