import { groupOptions } from '@convene/settings';
import * as job from '../check.ts';
import { type Call, resolveCall } from './call.ts';

export type CheckOptions = Call<typeof groupOptions>;
export type InputCheck = job.InputCheck;

/** Reads the input as every other function does, and says how it was understood and what `group` would plan. */
export async function check(options: CheckOptions): Promise<InputCheck> {
  const { settings, control } = resolveCall(groupOptions, options);
  return job.check(settings, control);
}
