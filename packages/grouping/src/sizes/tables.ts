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

/** What an area asks of the tables on hand. */
export interface Demand {
  readonly people: number;
  /** With fewer, its hosts would not all have one. With more, some table would lack people or a host. */
  readonly leastTables: number;
  readonly mostTables: number;
}

/** Takes up to `most` tables, the largest, and last the smallest that then seats everyone. */
function takeFewest(stock: Stock, people: number, most: number): number[] {
  const taken: number[] = [];
  for (let left = people; left > 0 && taken.length < most; ) {
    const sizes = [...stock].filter(([, count]) => count > 0).map(([size]) => size);
    const size = sizes.findLast((seats) => seats >= left) ?? sizes.at(0);
    if (size === undefined) break;
    stock.set(size, (stock.get(size) ?? 0) - 1);
    taken.push(size);
    left -= size;
  }
  return taken;
}

function takeFor({ people, mostTables }: Demand, stock: Stock, over: number): number[] {
  const snug = takeFromStock(stock, people, over);
  if (snug.length <= mostTables) return snug;
  for (const size of snug) stock.set(size, (stock.get(size) ?? 0) + 1);
  return takeFewest(stock, people, mostTables);
}

/**
 * Of any other list. Each area takes what it needs: first those that need large tables, and then the smallest first.
 * Each spare table goes to hosts who have none, or else where tables are fullest.
 */
export function tablesOnHand(demands: readonly Demand[], rule: SizeRule): number[][] {
  const stock = stockOf(rule);
  const plans: number[][] = demands.map(() => []);
  const smallestTable = Math.min(...stock.keys());
  const seatsNeeded = (area: number): number =>
    Math.max(smallestTable, demands[area].people / demands[area].mostTables);
  const areas = smallestFirst(demands.map(({ people }) => people))
    .filter((area) => demands[area].mostTables > 0)
    .sort((a, b) => seatsNeeded(b) - seatsNeeded(a));
  for (const area of areas) plans[area] = takeFor(demands[area], stock, usualSize(rule));
  const bids = areas.flatMap((area) => {
    const { people, leastTables, mostTables } = demands[area];
    return Array.from({ length: mostTables - plans[area].length }, (_, more) => {
      const tables = plans[area].length + more;
      return { area, isShort: tables < leastTables, fullness: people / tables };
    });
  });
  bids.sort((a, b) => Number(a.isShort) - Number(b.isShort) || a.fullness - b.fullness);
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
