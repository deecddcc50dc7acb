import { Answers, Random, sequence } from '@convene/core';
import { withScratch } from '@convene/kernels';
import { answerOptions, resolveGiven, similarityOptions } from '@convene/settings';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { costsOf, habitsIn, SignalSpace, traitsOf } from './index.ts';
import { networkOf } from './testing/network.ts';

/** People with no check-ins, and the cells of the columns `a` and `b`. `pairs` holds `[user, other, score]`. */
function spaceOf(columns, options, pairs = undefined) {
  const count = columns.a.length;
  const network = networkOf(Array.from({ length: count }, () => []));
  const users = sequence(count);
  const settings = resolveGiven({ ...similarityOptions, ...answerOptions }, options);
  const roster = { columns: new Map(Object.entries(columns).map(([name, cells]) => [name, cells.map(String)])) };
  const [first, second, scores] = [0, 1, 2].map((at) => pairs?.map((pair) => pair[at]));
  const affinity = pairs && { first: Int32Array.from(first), second: Int32Array.from(second), scores };
  const habits = habitsIn(network, settings);
  const traits = traitsOf(network, habits, new Uint8Array(count).fill(1), settings);
  const answers = new Answers(roster, network.userIds, users, []);
  return SignalSpace.of({ network, habits, traits, answers, affinity, settings }, users);
}

/** With one signal, the similarity is all that the distance lacks of 1. */
const fromFirst = (space, others) => others.map((other) => Number((1 - space.distance(0, other)).toFixed(5)));

describe('numbers', () => {
  // Of 20 values, the 5th percentile is the 1st and the 95th the 19th: 10 and 50. The outlier is the 20th.
  const ages = [10, 20, 30, 50, 900, ...new Array(15).fill(25), '', 'n/a'];

  it('are alike by their gap over the range between the percentiles, and a blank scores 0', () => {
    expect(fromFirst(spaceOf({ a: ages }, { alike: 'a' }), [1, 2, 3, 4, 20, 21])).toEqual([0.75, 0.5, 0, 0, 0, 0]);
  });

  it('are unlike by the rest, and a blank still scores 0', () => {
    expect(fromFirst(spaceOf({ a: ages }, { unlike: 'a' }), [1, 2, 3, 4, 20])).toEqual([0.25, 0.5, 1, 1, 0]);
  });

  it('use the whole range where the percentiles are equal', () => {
    const a = [0, 8, ...new Array(40).fill(2)];
    expect(fromFirst(spaceOf({ a }, { alike: 'a' }), [1, 2])).toEqual([0, 0.75]);
  });

  it('that are all equal are wholly alike', () => {
    expect(fromFirst(spaceOf({ a: [7, 7, '７'] }, { alike: 'a' }), [1, 2])).toEqual([1, 1]);
  });
});

describe('tags', () => {
  // Three people have any tag. All have jazz, with an IDF of log 2, and one has chess, with log 4, which is twice that.
  const a = ['jazz', 'Chess | JAZZ', ' jazz;jazz', ''];
  const cosine = Number((1 / Math.sqrt(5)).toFixed(5));

  it('are alike by the cosine of their IDFs, among those who have any', () => {
    expect(fromFirst(spaceOf({ a }, { alike: 'a' }), [1, 2, 3])).toEqual([cosine, 1, 0]);
  });

  it('are unlike by the rest, and a blank still scores 0', () => {
    expect(fromFirst(spaceOf({ a }, { unlike: 'a' }), [1, 2, 3])).toEqual([0.55279, 0, 0]);
  });
});

it('affinity is half way for an unlisted pair, and has the mean of a pair that is listed twice', () => {
  const pairs = [
    [0, 1, 1],
    [2, 0, -1],
    [0, 3, 1],
    [3, 0, -0.5],
  ];
  expect(fromFirst(spaceOf({ a: [0, 0, 0, 0, 0] }, {}, pairs), [1, 2, 3, 4])).toEqual([1, 0, 0.625, 0.5]);
});

it('shares the weight among the signals that are present', () => {
  const space = spaceOf({ a: [1, 2], b: ['', ''] }, { alike: ['a=0.75', 'b'] }, [[0, 1, 1]]);
  expect(space.weights).toMatchObject({ preference: 0, 'alike a': 0.75, 'alike b': 0, affinity: 0.25 });
  expect(space.missing).toContain('alike b');
});

it("the kernels' rounded costs agree with the exact distances", () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 40 }), fc.nat(), (count, seed) => {
      const random = new Random(seed);
      const cells = (cell) =>
        Array.from({ length: count }, (_, user) => (user > 0 && random.below(5) === 0 ? '' : cell()));
      const a = cells(() => (random.below(20) === 0 ? 1e6 : random.below(600) / 10 - 5));
      const b = cells(() => Array.from({ length: 1 + random.below(3) }, () => `t${random.below(12)}`).join(';'));
      const pairs = Array.from({ length: 2 * count }, () => random.below(count)).map((user) => [
        user,
        (user + 1 + random.below(count - 1)) % count,
        2 * random.fraction() - 1,
      ]);
      const members = random.shuffle(sequence(count)).slice(1);
      const alone = ['alike', 'unlike'].flatMap((option) =>
        ['a', 'b'].map((name) => spaceOf({ a, b }, { [option]: name })),
      );
      const together = spaceOf({ a, b }, { alike: ['a=1', 'b=0.1'], unlike: ['a', 'b=0.6'] }, pairs);
      for (const space of [...alone, spaceOf({ a }, {}, pairs), together]) {
        withScratch(() => {
          const costs = costsOf(space.slice(members), 16_384);
          const errors = [...members].flatMap((user, row) =>
            Array.from(members, (other, column) =>
              Math.abs(costs.at(row, column) / costs.unit - (user === other ? 0 : space.distance(user, other))),
            ),
          );
          expect(Math.max(...errors)).toBeLessThan(0.0003);
        });
      }
    }),
    { numRuns: 30 },
  );
});
