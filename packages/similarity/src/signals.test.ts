import { Random, sequence, undirectedLists } from '@convene/core';
import { withScratch } from '@convene/kernels';
import fc from 'fast-check';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import {
  costsOf,
  estimateHomes,
  habitsIn,
  Katz,
  katzBeta,
  largestEigenvalue,
  portraitOf,
  SignalSpace,
  traitsOf,
} from './index.ts';
import { networkOf, randomNetwork } from './testing/network.ts';

const SETTINGS = {
  categoryLevel: 1,
  idf: 'smooth',
  homeCell: 0.02,
  katzDecay: 0.5,
  friendsShare: 0.25,
  venuesShare: 0.25,
};
const WEIGHTS = { preference: 0.3, social: 0.2, spatial: 0.25, days: 0.25 };
const traitsIn = (network, settings) =>
  traitsOf(network, habitsIn(network, { ...SETTINGS, ...settings }), new Uint8Array(network.userIds.length).fill(1), {
    ...SETTINGS,
    ...settings,
  });

function spaceIn(network, given = {}) {
  const settings = { ...SETTINGS, weights: WEIGHTS, ...given };
  return SignalSpace.of(
    { network, habits: habitsIn(network, settings), traits: traitsIn(network, given), settings },
    sequence(network.userIds.length),
  );
}

function signalsOf(network, settings) {
  const space = spaceIn(network, settings);
  return { between: (user, other) => space.byName(space.valuesBetween(user, other)) };
}

describe('preference and days', () => {
  // Term 0 is used by all three people and term 1 by one, so their IDFs are log10(2) and log10(4), which is twice that.
  const people = (key) => [
    [{ [key]: 0 }, { [key]: 0 }, { [key]: 0 }, { [key]: 1 }, { [key]: 1 }],
    [{ [key]: 0 }],
    [{ [key]: 0 }],
  ];

  it.each([
    ['preference', 'category'],
    ['days', 'day'],
  ])('%s is the cosine of (3, 4) and (1, 0)', (signal, key) => {
    expect(signalsOf(networkOf(people(key))).between(0, 1)[signal]).toBeCloseTo(3 / 5, 6);
  });

  it("gives no weight to what everyone does, under the paper's IDF", () => {
    expect(signalsOf(networkOf(people('category')), { idf: 'paper' }).between(1, 2).preference).toBe(0);
  });

  it('compares siblings as one category on level 1, and as two on level 2', () => {
    const network = networkOf([[{ category: 1 }], [{ category: 2 }]], { parents: [-1, 0, 0] });
    expect(signalsOf(network).between(0, 1).preference).toBeCloseTo(1, 6);
    expect(signalsOf(network, { categoryLevel: 2 }).between(0, 1).preference).toBe(0);
  });

  it('names what a group shares, and not what only one member likes', () => {
    const network = networkOf(
      [
        [
          { category: 2, day: 4 },
          { category: 3, day: 4 },
        ],
        [{ category: 2, day: 4 }],
      ],
      { friendships: [[0, 1]] },
    );
    expect(portraitOf(network, traitsIn(network), [0, 1])).toEqual({
      tastes: ['c2'],
      days: ['Friday'],
      friendPairs: 1,
      widestKm: undefined,
    });
  });
});

describe('homes and nearness', () => {
  it('averages the fullest cell, and gives a tie to the south, then the west', () => {
    const at = (lat, lon) => ({ lat, lon });
    const homes = estimateHomes(
      networkOf([[at(10, 10), at(10.5, 10.501), at(10.51, 10.511), {}], [at(11, 5), at(10, 6), at(10, 7)], [{}]])
        .checkins,
      0.02,
    );
    expect([...homes.lat]).toEqual([10.505, 10, Number.NaN]);
    expect([...homes.lon]).toEqual([10.506, 6, Number.NaN]);
  });

  it('finds the fullest cell among hundreds', () => {
    const visits = Array.from({ length: 300 }, (_, cell) => ({ lat: cell / 10, lon: 3 }));
    expect(estimateHomes(networkOf([[...visits, { lat: 25, lon: 3 }]]).checkins, 0.02).lat[0]).toBe(25);
  });

  it('scores one degree of the equator, 111.195 km, by its logarithm, across longitude 180 too', () => {
    const signals = signalsOf(networkOf([[{ lat: 0, lon: 179.5 }], [{ lat: 0, lon: -179.5 }]]));
    expect(signals.between(0, 1).spatial).toBeCloseTo(1 - Math.log(112.195) / Math.log(20016.1), 5);
  });
});

describe('the social signal', () => {
  it('matches a triangle with a tail, worked by hand', () => {
    // 0, 1 and 2 are all friends, and 2 knows 3. λmax is 2.17009. From 0 to 3 there is one walk of two and one of three.
    const people = [[{ venue: 1 }, { venue: 2 }], [{ venue: 2 }, { venue: 2 }, { venue: 3 }], [], [{ venue: 1 }]];
    const signals = signalsOf(
      networkOf(people, {
        friendships: [
          [0, 1],
          [1, 0],
          [1, 2],
          [0, 2],
          [2, 3],
          [3, 3],
        ],
      }),
    );
    const beta = 0.5 / 2.17009;
    expect(signals.between(0, 1).social).toBeCloseTo(0.5 + 0.25 / 3 + 0.25 / 3, 6);
    expect(signals.between(0, 3).social).toBeCloseTo(0.5 * (beta + beta ** 2), 5);
  });

  it('agrees with dense matrix powers on any graph', () => {
    const edges = fc.array(fc.tuple(fc.nat(11), fc.nat(11)), { maxLength: 40 });
    fc.assert(
      fc.property(edges, (pairs) => {
        const graph = undirectedLists(
          12,
          pairs.map(([a]) => a),
          pairs.map(([, b]) => b),
        );
        const one = Matrix.zeros(12, 12);
        for (const [a, b] of pairs) if (a !== b) one.set(a, b, 1).set(b, a, 1);
        expect(largestEigenvalue(graph)).toBeCloseTo(Math.max(...new EigenvalueDecomposition(one).realEigenvalues), 6);
        const katz = new Katz(graph, katzBeta(graph, 0.5));
        const two = one.mmul(one);
        const three = two.mmul(one);
        for (let a = 0; a < 12; a++) {
          for (let b = 0; b < a; b++) {
            const walks = one.get(a, b) + katz.beta * two.get(a, b) + katz.beta ** 2 * three.get(a, b);
            expect(katz.between(a, b)).toBeCloseTo(Math.min(1, walks), 9);
          }
        }
      }),
    );
  });

  it('counts walks through someone with 50,000 friends', () => {
    const spokes = sequence(50_000).map((spoke) => spoke + 1);
    const graph = undirectedLists(50_001, [...spokes, 2], [...spokes.map(() => 0), 3]);
    const katz = new Katz(graph, katzBeta(graph, 0.5));
    expect(katz.beta).toBeCloseTo(0.5 / Math.sqrt(50_000), 6);
    expect(katz.between(1, 2)).toBeCloseTo(katz.beta + katz.beta ** 2, 12);
    expect(katz.between(2, 1)).toBeCloseTo(katz.beta + katz.beta ** 2, 12);
  });
});

describe('missing signals', () => {
  it('gives the weight of a signal that nobody has to the others, and scores 0 for one who lacks it', () => {
    const space = spaceIn(networkOf([[{ day: 1, category: 0 }], [{ day: 1 }], []]));
    expect(space.missing).toEqual(['social', 'spatial']);
    expect(space.distance(0, 1)).toBeCloseTo(1 - 0.25 / 0.55, 6);
    expect(space.distance(0, 2)).toBe(1);
  });

  it('refuses weights that count only what is missing', () => {
    const space = spaceIn(networkOf([[{ day: 1 }], [{ day: 1 }]]));
    expect(() => space.weighted({ preference: 0, social: 1, spatial: 0, days: 0 })).toThrow(/--weights.*social/);
  });
});

describe("the search's costs", () => {
  it('are the exact distances, less walks of three steps, to within rounding', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 40 }), fc.nat(), (count, seed) => {
        const random = new Random(seed);
        const network = randomNetwork(count, random);
        network.checkins.lat.fill(-(2 ** 31), 0, network.checkins.start[1]);
        const space = spaceIn(network);
        const { friends } = network;
        const beta = katzBeta(friends, 0.5);
        const friendsOf = (user) => [...friends.items.subarray(friends.start[user], friends.start[user + 1])];
        const members = random.shuffle(sequence(count));
        withScratch(() => {
          const costs = costsOf(space.slice(members), 16_384);
          for (const [a, user] of members.entries()) {
            for (const [b, other] of members.entries()) {
              const common = friendsOf(user).includes(other)
                ? 0
                : friendsOf(user).filter((friend) => friendsOf(other).includes(friend)).length;
              const expected =
                space.roughDistance(user, other) - space.weights.social * 0.5 * Math.min(1, beta * common);
              expect(Math.abs(costs.at(a, b) / costs.unit - (a === b ? 0 : expected))).toBeLessThan(0.0002);
              expect(costs.at(a, b)).toBe(costs.at(b, a));
            }
          }
        });
      }),
      { numRuns: 25 },
    );
  });
});
