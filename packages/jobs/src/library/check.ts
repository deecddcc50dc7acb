import type { InputCheck } from '@convene/ingest';
import { inputOptions } from '@convene/settings';
import * as job from '../check.ts';
import { type Call, resolveCall } from './call.ts';

export type CheckOptions = Call<typeof inputOptions>;
export type { InputCheck };

/** Reads the input as every other function does, and says how it was understood. */
export async function check(options: CheckOptions): Promise<InputCheck> {
  const { settings, control } = resolveCall(inputOptions, options);
  return job.check(settings, control);
}
