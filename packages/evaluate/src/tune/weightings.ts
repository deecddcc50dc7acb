import type { BySignal } from '@convene/similarity';

/** The weightings to search among: those of some signals, each with at least `floor`. */
export interface Region {
  readonly signals: readonly string[];
  readonly floor: number;
}

/** To four places, so that a weighting reached by two ways is tried once, and prints as it was tried. */
export function tidy(weights: BySignal, weightOf = (signal: string): number => weights[signal]): BySignal {
  return Object.fromEntries(Object.keys(weights).map((signal) => [signal, Math.round(weightOf(signal) * 1e4) / 1e4]));
}

export function isWithin({ signals, floor }: Region, weights: BySignal): boolean {
  return signals.every((signal) => weights[signal] >= floor);
}

/** Every way to deal `shares` equal things to `hands` hands. */
function deals(shares: number, hands: number): number[][] {
  if (hands === 1) return [[shares]];
  return Array.from({ length: shares + 1 }, (_, taken) =>
    deals(shares - taken, hands - 1).map((rest) => [taken, ...rest]),
  ).flat();
}

/** Every way to deal, in equal `shares`, the weight that the floors leave. Each names the signals that `like` does. */
export function gridOver({ signals, floor }: Region, shares: number, like: BySignal): BySignal[] {
  const share = (1 - floor * signals.length) / shares;
  return deals(shares, signals.length).map((dealt) =>
    tidy(like, (signal) => (signals.includes(signal) ? floor + share * dealt[signals.indexOf(signal)] : 0)),
  );
}

/** The weightings that moving up to `step` from one signal to another gives. */
export function stepsFrom({ signals, floor }: Region, weights: BySignal, step: number): BySignal[] {
  return signals.flatMap((giver) => {
    const moved = Math.min(step, weights[giver] - floor);
    return signals
      .filter((taker) => taker !== giver && moved > 0)
      .map((taker) => tidy({ ...weights, [giver]: weights[giver] - moved, [taker]: weights[taker] + moved }));
  });
}

/** As `--weights` takes them. */
export function weightsText(weights: BySignal): string {
  return Object.entries(weights)
    .map((entry) => entry.join('='))
    .join(',');
}
