// Shares out the tables of `--sizes` among the areas.
import { sum } from '@convene/core';
import { groupSizes, type SizeRule, SMALLEST_GROUP, usualSize } from './sizes.ts';

/** How many tables there are of each size, the largest first. */
type Stock = Map<number, number>;

function stockOf({ sizes = [], minSize = SMALLEST_GROUP }: SizeRule): Stock {
  const stock: Stock = new Map();
  for (const { size, count } of sizes.toSorted((a, b) => b.size - a.size)) {
    if (size >= minSize) stock.set(size, (stock.get(size) ?? 0) + count);
  }
  return stock;
}

/** Takes tables with as few seats over `people` as any choice has, up to `over`. Failing that, as few under. */
function takeFromStock(stock: Stock, people: number, over: number): number[] {
  const most = people + over;
  // Bounded subset sum: `lastSize[n]` is the size that first made n seats possible.
  const lastSize = new Int32Array(most + 1);
  for (const [size, count] of stock) {
    const used = new Int32Array(most + 1);
    for (let seats = size; seats <= most; seats++) {
      if (lastSize[seats] === 0 && (seats === size || lastSize[seats - size] > 0) && used[seats - size] < count) {
        lastSize[seats] = size;
        used[seats] = used[seats - size] + 1;
      }
    }
  }
  let seats = lastSize.findIndex((size, at) => at >= people && size > 0);
  if (seats < 0)
    seats = Math.max(
      0,
      lastSize.findLastIndex((size) => size > 0),
    );
  const taken: number[] = [];
  for (; seats > 0; seats -= lastSize[seats]) {
    taken.push(lastSize[seats]);
    stock.set(lastSize[seats], (stock.get(lastSize[seats]) ?? 0) - 1);
  }
  return taken;
}

function smallestFirst(populations: readonly number[]): number[] {
  return [...populations.keys()].sort((a, b) => populations[a] - populations[b]);
}

/**
 * Of a list with a seat for each person. The smallest area chooses first. Where that leaves people over, they form
 * groups off the list, none larger than its largest.
 */
export function exactTables(populations: readonly number[], rule: SizeRule): number[][] {
  const { minSize = SMALLEST_GROUP } = rule;
  const stock = stockOf(rule);
  const plans: number[][] = populations.map(() => []);
  for (const area of smallestFirst(populations)) {
    const plan = takeFromStock(stock, populations[area], 0);
    let over = populations[area] - sum(plan);
    // Too few for a group are pooled with the smallest one.
    if (over > 0 && over < minSize) over += plan.sort((a, b) => b - a).pop() ?? 0;
    const rest = groupSizes(over, { size: usualSize(rule), remainder: 'smaller', minSize });
    plans[area] = [...plan, ...rest].sort((a, b) => b - a);
  }
  return plans;
}

/** Of any other list. Each area takes what it needs, the smallest first. Each spare table goes where tables are fullest. */
export function tablesOnHand(populations: readonly number[], rule: SizeRule): number[][] {
  const { minSize = SMALLEST_GROUP } = rule;
  const stock = stockOf(rule);
  const plans: number[][] = populations.map(() => []);
  const areas = smallestFirst(populations).filter((area) => populations[area] >= minSize);
  for (const area of areas) plans[area] = takeFromStock(stock, populations[area], usualSize(rule));
  const bids = areas.flatMap((area) =>
    Array.from({ length: Math.max(0, Math.floor(populations[area] / minSize) - plans[area].length) }, (_, more) => ({
      area,
      fullness: populations[area] / (plans[area].length + more),
    })),
  );
  bids.sort((a, b) => a.fullness - b.fullness);
  for (const [size, count] of stock) {
    for (const { area } of bids.splice(Math.max(0, bids.length - count))) plans[area].push(size);
  }
  return plans.map((plan) => plan.sort((a, b) => b - a));
}

/** Fills tables, which come largest first, as evenly as their seats allow. */
export function fillEvenly(tables: readonly number[], people: number): number[] {
  const sizes = [...tables];
  let left = people;
  for (let table = tables.length - 1; table >= 0; table--) {
    sizes[table] = Math.min(tables[table], Math.floor(left / (table + 1)));
    left -= sizes[table];
  }
  return sizes;
}
