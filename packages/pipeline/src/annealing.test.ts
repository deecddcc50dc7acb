import { Random, sequence } from '@convene/core';
import { describe, expect, it } from 'vitest';
import { crowd, groupPeople } from './testing/inline.ts';

async function meanDistance(count, distance, options) {
  const { groups } = await groupPeople(crowd(count), { effort: 'normal', distance, ...options });
  const ofUsers = groups.flatMap((members) =>
    members.map(
      (user) =>
        members.reduce((sum, mate) => sum + (mate === user ? 0 : distance(user, mate)), 0) / (members.length - 1),
    ),
  );
  return ofUsers.reduce((sum, mean) => sum + mean) / count;
}

// Each case has a known optimum that k-medoids alone stays well above, so it fails if the annealing does nothing.
describe.each([1, 2])('with seed %i, the annealing', (seed) => {
  it('finds planted groups among decoys that are just as near, pair by pair', async () => {
    const count = 240;
    const random = new Random(seed);
    const planted = random.shuffle(sequence(count)).map((seat) => Math.floor(seat / 6));
    const isDecoy = crowd(count, () => crowd(count, () => random.below(20) === 0));
    const distance = (a, b) => (planted[a] === planted[b] || isDecoy[Math.min(a, b)][Math.max(a, b)] ? 1 : 2);
    expect(await meanDistance(count, distance, { seed, method: 'paper' })).toBeGreaterThan(1.1);
    expect(await meanDistance(count, distance, { seed })).toBe(1);
  });

  it('comes within 5% of the best tiling of a grid that takes two parts', async () => {
    // No four points of a grid lie closer than a square's: each has two mates at 1 and one at √2.
    const side = 40;
    const best = (2 + Math.SQRT2) / 3;
    const distance = (a, b) => Math.hypot((a % side) - (b % side), Math.floor(a / side) - Math.floor(b / side));
    const options = { seed, size: 4 };
    expect(await meanDistance(side ** 2, distance, { ...options, method: 'paper' })).toBeGreaterThan(1.1 * best);
    expect(await meanDistance(side ** 2, distance, options)).toBeLessThan(1.05 * best);
  });
});
