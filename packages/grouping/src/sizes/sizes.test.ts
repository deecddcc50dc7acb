import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sizesOfAreas as planSizes } from './area-sizes.ts';
import { groupSizes } from './sizes.ts';

const sizesOfAreas = (populations, rule) =>
  planSizes(
    populations.map((people) => ({ people, quotas: [] })),
    rule,
    sum(populations),
  ).map(({ sizes }) => sizes);

const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);

describe('group sizes', () => {
  it.each([
    [1, 6, 'spread', []],
    [5, 6, 'spread', [5]],
    [7, 6, 'spread', [7]],
    [8, 6, 'spread', [8]],
    [9, 6, 'spread', [5, 4]],
    [11, 6, 'spread', [6, 5]],
    [47, 6, 'spread', [6, 6, 6, 6, 6, 6, 6, 5]],
    [43, 6, 'spread', [7, 6, 6, 6, 6, 6, 6]],
    [33, 6, 'spread', [7, 7, 7, 6, 6]],
    [5, 2, 'spread', [3, 2]],
    [7, 6, 'smaller', [4, 3]],
    [5, 2, 'smaller', [2, 2]],
    [11, 6, 'waitlist', [6]],
    [4, 6, 'waitlist', []],
  ])('for %i people at size %i with remainder %s are %j', (people, size, remainder, expected) => {
    expect(groupSizes(people, { size, remainder })).toEqual(expected);
  });

  it('stray from the size no more than any other number of groups would', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 300 }), fc.integer({ min: 2, max: 40 }), (people, size) => {
        const sizes = groupSizes(people, { size, remainder: 'spread' });
        const strayOf = (groups) => Math.max(Math.ceil(people / groups) - size, size - Math.floor(people / groups));
        const possible = Array.from({ length: people >> 1 }, (_, at) => strayOf(at + 1));
        expect(sum(sizes)).toBe(people);
        expect(sizes[0] - sizes.at(-1)).toBeLessThanOrEqual(1);
        expect(strayOf(sizes.length)).toBe(Math.min(...possible));
      }),
    );
  });

  it('share an exact list out among areas', () => {
    const sizes = [
      { size: 4, count: 2 },
      { size: 6, count: 2 },
      { size: 8, count: 1 },
    ];
    expect(sizesOfAreas([18, 10], { size: 6, remainder: 'spread', sizes })).toEqual([
      [8, 6, 4],
      [6, 4],
    ]);
  });

  it('leave the list only for the people whom it cannot seat', () => {
    const sizes = [{ size: 6, count: 3 }];
    expect(sizesOfAreas([7, 11], { size: 6, remainder: 'spread', sizes })).toEqual([
      [4, 3],
      [6, 5],
    ]);
  });
});
