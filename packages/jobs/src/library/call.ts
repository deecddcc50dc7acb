import { type Control, InputError } from '@convene/core';
import { type Given, type Options, resolveGiven, type Settings } from '@convene/settings';
import { guardFiles } from '@convene/tables';

/** The argument of a library function: its options, and the means to watch and stop it. */
export type Call<Set extends Options> = Given<Set> & Control;

export function resolveCall<Set extends Options>(
  options: Set,
  call: object & Control,
): { settings: Settings<Set>; control: Control } {
  if (typeof call !== 'object' || call === null || Array.isArray(call)) {
    throw new InputError("Give one object of options, such as { checkins: 'checkins.csv' }.");
  }
  const { signal, onProgress, ...given } = call;
  signal?.throwIfAborted();
  return { settings: guardFiles(options, resolveGiven(options, given)), control: { signal, onProgress } };
}
