import { type BySignal, bySignal, type Signal } from '@convene/similarity';

/** The weightings to search among: those of some signals, each with at least `floor`. */
export interface Region {
  readonly signals: readonly Signal[];
  readonly floor: number;
}

/** To four places, so that a weighting reached by two ways is tried once, and prints as it was tried. */
export function tidy(weights: BySignal): BySignal {
  return bySignal((signal) => Math.round(weights[signal] * 1e4) / 1e4);
}

export function isWithin({ signals, floor }: Region, weights: BySignal): boolean {
  return signals.every((signal) => weights[signal] >= floor);
}

/** Every way to deal `parts` equal things to `hands` hands. */
function deals(parts: number, hands: number): number[][] {
  if (hands === 1) return [[parts]];
  return Array.from({ length: parts + 1 }, (_, taken) =>
    deals(parts - taken, hands - 1).map((rest) => [taken, ...rest]),
  ).flat();
}

/** Every way to share out, in `parts` equal parts, the weight that the floors leave. */
export function gridOver({ signals, floor }: Region, parts: number): BySignal[] {
  const part = (1 - floor * signals.length) / parts;
  return deals(parts, signals.length).map((dealt) =>
    tidy(bySignal((signal) => (signals.includes(signal) ? floor + part * dealt[signals.indexOf(signal)] : 0))),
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
