import { affinity } from './affinity.ts';
import { alike } from './alike.ts';
import { days } from './days.ts';
import { preference } from './preference.ts';
import type { SignalKind } from './signal.ts';
import { social } from './social.ts';
import { spatial } from './spatial.ts';

/** Every kind of signal, in the order that results show them. */
export const SIGNAL_KINDS: readonly SignalKind<unknown>[] = [preference, social, spatial, days, alike, affinity];

export function signalKind(name: string): SignalKind<unknown> {
  const found = SIGNAL_KINDS.find(({ kind }) => kind === name);
  if (!found) throw new Error(`The signal "${name}" is unknown to this version of Convene.`);
  return found;
}
