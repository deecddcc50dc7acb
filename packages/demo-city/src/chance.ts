import { type Random, sum } from '@convene/core';

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)];
}

/** Favours the front of the list: the first tenth of it gets about a third of the picks. */
export function pickPopular<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(items.length * random.fraction() ** 2)];
}

/** An index, in proportion to its weight. */
export function pickWeighted(weights: readonly number[], random: Random): number {
  let left = random.fraction() * sum(weights);
  for (let index = 0; index < weights.length; index++) {
    left -= weights[index];
    if (left < 0) return index;
  }
  return weights.length - 1;
}

export function between(low: number, high: number, random: Random): number {
  return low + (high - low) * random.fraction();
}

/** Bell-shaped, with mean 0 and deviation 1, and never beyond 3. */
export function bell(random: Random): number {
  return 2 * (random.fraction() + random.fraction() + random.fraction()) - 3;
}
