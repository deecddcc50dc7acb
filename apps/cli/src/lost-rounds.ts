import { InputError } from '@convene/core';
import type { PlanSettings } from '@convene/settings';
import { identityOf } from '@convene/tables';

/** `--out` may replace the latest `--previous`, but not with fewer rounds than that file holds. */
export function refuseLosingRounds(
  { out, previous, rounds = 1 }: Pick<PlanSettings, 'previous' | 'rounds'> & { readonly out?: string | undefined },
  held: number,
): void {
  const latest = previous.at(-1);
  if (held <= rounds || out === undefined || typeof latest !== 'string' || identityOf(latest) !== identityOf(out))
    return;
  throw new InputError(
    `--out ${out} holds ${held} rounds, and some would be lost. Amend them all with --rounds ${held}, or write to another file.`,
  );
}
