import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchWeights } from './search.ts';

const EVEN = { preference: 0.25, social: 0.25, spatial: 0.25, days: 0.25 };
const SIGNALS = Object.keys(EVEN);
const DEFAULTS = { grid: 4, step: 0.05, minWeight: 0.1 };

/** A search on a hill whose top is `peak`. */
function climb(peak, settings = DEFAULTS, signals = SIGNALS, current = EVEN) {
  const height = (weights) => -SIGNALS.reduce((sum, signal) => sum + (weights[signal] - peak[signal]) ** 2, 0);
  return searchWeights(signals, current, settings, async (round) =>
    round.map((weights) => ({ weights, silhouette: height(weights) })),
  );
}

test('the search climbs to a peak that lies off its grid, and to the nearest balanced weighting', async () => {
  const peak = { preference: 0.65, social: 0, spatial: 0.35, days: 0 };
  const { ranked, balanced, current } = await climb(peak);
  expect(ranked[0].weights).toEqual(peak);
  expect(balanced.weights).toEqual({ preference: 0.55, social: 0.1, spatial: 0.25, days: 0.1 });
  expect(current.weights).toEqual(EVEN);
});

test('every weighting is tried once, sums to 1 and gives nothing to a missing signal', async () => {
  const settings = fc.record({
    grid: fc.integer({ min: 1, max: 7 }),
    step: fc.double({ min: 0.01, max: 1, noNaN: true }),
    minWeight: fc.double({ min: 0, max: 0.25, noNaN: true }),
  });
  await fc.assert(
    fc.asyncProperty(settings, fc.subarray([...SIGNALS], { minLength: 1 }), async (given, signals) => {
      const current = Object.fromEntries(SIGNALS.map((signal) => [signal, Number(signal === signals[0])]));
      const { ranked, balanced } = await climb(
        { preference: 0.6, social: 0.3, spatial: 0.1, days: 0 },
        given,
        signals,
        current,
      );
      expect(new Set(ranked.map(({ weights }) => JSON.stringify(weights))).size).toBe(ranked.length);
      for (const { weights } of ranked) {
        expect(signals.reduce((sum, signal) => sum + weights[signal], 0)).toBeCloseTo(1, 2);
        expect(
          SIGNALS.filter((signal) => weights[signal] < 0 || (weights[signal] > 0 && !signals.includes(signal))),
        ).toEqual([]);
      }
      for (const signal of signals) expect(balanced.weights[signal]).toBeGreaterThan(given.minWeight - 1e-9);
    }),
  );
});
