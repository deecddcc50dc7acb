/** How large groups should be. */
export interface SizeRule {
  readonly size: number;
  readonly remainder: 'spread' | 'smaller' | 'waitlist';
  readonly minSize?: number | undefined;
  /** The tables on hand, which take the place of `size`. */
  readonly sizes?: readonly { readonly size: number; readonly count: number }[] | undefined;
}

export const SMALLEST_GROUP = 2;

/** `groups` sizes that differ by at most 1 and sum to `people`, largest first. */
function evenly(people: number, groups: number): number[] {
  const small = Math.floor(people / groups);
  return Array.from({ length: groups }, (_, group) => (group < people % groups ? small + 1 : small));
}

/** So many groups, for everyone if that leaves none more than one over the size, and otherwise of just that size. */
export function sizesOfSoMany(people: number, groups: number, { size, remainder }: SizeRule): number[] {
  const largest = remainder === 'spread' ? size + 1 : size;
  return evenly(people <= groups * largest ? people : groups * size, groups);
}

function nearestSizes(people: number, { size, remainder }: SizeRule): number[] {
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

/** The sizes of the groups for some people, largest first. Their sum falls short if some must wait. */
export function groupSizes(people: number, rule: SizeRule): number[] {
  const sizes = nearestSizes(people, rule);
  const { minSize = SMALLEST_GROUP } = rule;
  return sizes.every((size) => size >= minSize) ? sizes : sizesOfSoMany(people, Math.floor(people / rule.size), rule);
}

/** The size of a group that the plan did not foresee, and so the most that a party may bring. */
export function usualSize({ size, sizes }: SizeRule): number {
  return sizes ? sizes.reduce((largest, listed) => Math.max(largest, listed.size), 0) : size;
}

/** No group may run short. */
export function isFullOnly({ sizes, remainder }: SizeRule): boolean {
  return !sizes && remainder === 'waitlist';
}

export function seatsListed(sizes: NonNullable<SizeRule['sizes']>): number {
  return sizes.reduce((seats, { size, count }) => seats + size * count, 0);
}
