import { sum } from '@convene/core';

/** How large groups should be. */
export interface SizeRule {
  readonly size: number;
  readonly remainder: 'spread' | 'smaller' | 'waitlist';
  readonly minSize?: number | undefined;
  /** An exact list, which takes the place of the other two. */
  readonly sizes?: readonly { readonly size: number; readonly count: number }[] | undefined;
}

export const SMALLEST_GROUP = 2;

/** `groups` sizes that differ by at most 1 and sum to `people`, largest first. */
function evenly(people: number, groups: number): number[] {
  const small = Math.floor(people / groups);
  return Array.from({ length: groups }, (_, group) => (group < people % groups ? small + 1 : small));
}

/** The sizes of the groups for some people, largest first. Their sum falls short if some must wait. */
export function groupSizes(people: number, { size, remainder }: SizeRule): number[] {
  const fewer = Math.floor(people / size);
  const more = Math.ceil(people / size);
  const moreIsPossible = people >= more * SMALLEST_GROUP;
  if (remainder === 'waitlist' || (remainder === 'smaller' && !moreIsPossible)) return new Array(fewer).fill(size);
  if (people < SMALLEST_GROUP) return [];
  if (!moreIsPossible) return evenly(people, fewer);
  const ofMore = evenly(people, more);
  if (remainder === 'smaller' || fewer === 0) return ofMore;
  const ofFewer = evenly(people, fewer);
  const stray = (sizes: number[]): number => Math.max(sizes[0] - size, size - sizes[sizes.length - 1]);
  const odd = (sizes: number[]): number => sizes.filter((other) => other !== size).length;
  return (stray(ofMore) - stray(ofFewer) || odd(ofMore) - odd(ofFewer)) < 0 ? ofMore : ofFewer;
}

/** The size of a group that the plan did not foresee, and so the most that a party may bring. */
export function usualSize({ size, sizes }: SizeRule): number {
  return sizes ? sizes.reduce((largest, listed) => Math.max(largest, listed.size), 0) : size;
}

export function seatsListed(sizes: NonNullable<SizeRule['sizes']>): number {
  return sizes.reduce((seats, { size, count }) => seats + size * count, 0);
}

/** Takes from `stock` (size to count) groups that seat as many of `people` as any choice can, and no more. */
function takeFromStock(stock: Map<number, number>, people: number): number[] {
  // Bounded subset sum: `lastSize[n]` is the size that first made n seats possible.
  const lastSize = new Int32Array(people + 1);
  for (const [size, count] of stock) {
    const used = new Int32Array(people + 1);
    for (let seats = size; seats <= people; seats++) {
      if (lastSize[seats] === 0 && (seats === size || lastSize[seats - size] > 0) && used[seats - size] < count) {
        lastSize[seats] = size;
        used[seats] = used[seats - size] + 1;
      }
    }
  }
  const taken: number[] = [];
  let seats = people;
  while (seats > 0 && lastSize[seats] === 0) seats--;
  for (; seats > 0; seats -= lastSize[seats]) {
    taken.push(lastSize[seats]);
    stock.set(lastSize[seats], (stock.get(lastSize[seats]) ?? 0) - 1);
  }
  return taken;
}

/**
 * The group sizes of each area. An exact list is shared out with the smallest area choosing first. Where that leaves
 * people over, they form groups off the list, none larger than its largest.
 */
export function sizesOfAreas(populations: readonly number[], rule: SizeRule): number[][] {
  if (!rule.sizes) return populations.map((people) => groupSizes(people, rule));
  const stock = new Map<number, number>();
  for (const { size, count } of rule.sizes.toSorted((a, b) => b.size - a.size)) {
    stock.set(size, (stock.get(size) ?? 0) + count);
  }
  const plans: number[][] = populations.map(() => []);
  for (const area of [...populations.keys()].sort((a, b) => populations[a] - populations[b])) {
    const plan = takeFromStock(stock, populations[area]);
    let over = populations[area] - sum(plan);
    // One person is no group, so they are pooled with the smallest one.
    if (over === 1) over += plan.sort((a, b) => b - a).pop() ?? 0;
    const rest = groupSizes(over, { size: usualSize(rule), remainder: 'smaller' });
    plans[area] = [...plan, ...rest].sort((a, b) => b - a);
  }
  return plans;
}
