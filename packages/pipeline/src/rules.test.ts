import { describe, expect, it } from 'vitest';
import { crowd, groupPeople, sizesOf } from './testing/inline.ts';

const pairsIn = (groups) =>
  groups.flatMap((members) => members.flatMap((a, at) => members.slice(0, at).map((b) => [a, b])));

describe('the travel limit', () => {
  it('sizes a far town on its own', async () => {
    const { groups } = await groupPeople(
      crowd(16, (user) => ({ km: user < 4 ? 500 : 0 })),
      { maxKm: 100 },
    );
    expect(groups[0]).toEqual([0, 1, 2, 3]);
    expect(sizesOf({ groups })).toEqual([6, 6, 4]);
  });

  it('fills every group along a chain of towns', async () => {
    const people = crowd(1500, (user) => ({ km: 80 * Math.floor(user / 25) }));
    const outcome = await groupPeople(people, { maxKm: 100 });
    expect(pairsIn(outcome.groups).filter(([a, b]) => Math.abs(people[a].km - people[b].km) > 100)).toEqual([]);
    expect(sizesOf(outcome)).toEqual(new Array(250).fill(6));
  });

  it('gives a hermit the one person with no home, who links no two areas', async () => {
    const outcome = await groupPeople([...crowd(6, () => ({ km: 0 })), { km: 500 }, { km: 900 }, {}], { maxKm: 100 });
    expect(sizesOf(outcome)).toEqual([6, 2]);
    expect([...outcome.unplaced.values()]).toEqual(['nobody available lives within 100 km']);
  });

  it('leaves out a together pair who live too far apart, and goes on', async () => {
    const outcome = await groupPeople(
      crowd(8, (user) => ({ km: user === 0 ? 500 : 0 })),
      { maxKm: 100, together: [[0, 1]] },
    );
    expect(outcome.groups).toEqual([[2, 3, 4, 5, 6, 7]]);
    expect(outcome.unplaced.get(1)).toBe('must be together with someone over 100 km away');
  });
});

describe('pairs', () => {
  it('seats a town of nothing but couples in full groups', async () => {
    const outcome = await groupPeople(crowd(1998), { together: crowd(999, (pair) => [2 * pair, 2 * pair + 1]) });
    expect(sizesOf(outcome)).toEqual(new Array(333).fill(6));
    expect(outcome.groups.every((members) => members.every((user) => members.includes(user ^ 1)))).toBe(true);
  });

  it('makes smaller groups where couples cannot fill groups of five', async () => {
    const outcome = await groupPeople(crowd(1500), {
      size: 5,
      together: crowd(750, (pair) => [2 * pair, 2 * pair + 1]),
    });
    expect(sizesOf(outcome)).toEqual(new Array(375).fill(4));
  });

  it('names a party that is larger than a group', () => {
    expect(() =>
      groupPeople(crowd(12), {
        size: 2,
        together: [
          [0, 1],
          [1, 2],
        ],
      }),
    ).toThrow('3 people ("p0", "p1", "p2"), but a group holds at most 2');
  });

  it('names a pair who must be both together and apart', () => {
    expect(() =>
      groupPeople(crowd(12), {
        together: [
          [0, 1],
          [1, 2],
        ],
        apart: [[2, 0]],
      }),
    ).toThrow(/"p2" and "p0" must be apart.*"p1"/);
  });
});

describe('a common day', () => {
  it('is not met by days that overlap pair by pair', async () => {
    const outcome = await groupPeople([{ days: 0b011 }, { days: 0b110 }, { days: 0b101 }], {
      size: 3,
      commonDay: true,
    });
    expect(sizesOf(outcome)).toEqual([2]);
  });
});

describe('mixing', () => {
  it('is even in every group, though the value follows the district', async () => {
    const people = crowd(2400, (user) => ({ km: user / 100, team: Math.floor(user / 800) }));
    const { groups } = await groupPeople(people, { mix: true, maxKm: 100 });
    expect(new Set(groups.map((members) => members.map((user) => people[user].team).join('')))).toEqual(
      new Set(['001122']),
    );
  });

  it("holds under the paper's method too", async () => {
    const people = crowd(120, (user) => ({ team: user < 20 ? 1 : 0 }));
    const { groups } = await groupPeople(people, { mix: true, method: 'paper' });
    expect(groups.map((members) => members.filter((user) => user < 20).length)).toEqual(new Array(20).fill(1));
  });
});

describe('sizes', () => {
  it('follow an exact list across parts', async () => {
    const sizes = [
      { size: 4, count: 200 },
      { size: 10, count: 100 },
      { size: 8, count: 1 },
    ];
    expect(sizesOf(await groupPeople(crowd(1808), { sizes }))).toEqual([
      ...new Array(100).fill(10),
      8,
      ...new Array(200).fill(4),
    ]);
  });

  it('must have a seat for everyone', async () => {
    await expect(groupPeople(crowd(13), { sizes: [{ size: 6, count: 2 }] })).rejects.toThrow(
      'adds up to 12 seats, but 13 people',
    );
  });

  it('put those who waited last time first', async () => {
    const { groups, unplaced } = await groupPeople(
      crowd(11, (user) => ({ waited: user % 2 === 0 })),
      { remainder: 'waitlist' },
    );
    expect(groups).toEqual([[0, 2, 4, 6, 8, 10]]);
    expect(unplaced.get(1)).toMatch(/^waitlisted/);
  });
});

it('anneals two large groups whose sizes differ by one as well as two of one size', async () => {
  const gainOver = async (count) => {
    const points = crowd(count, (user) => [Math.sin(user * user), Math.cos(user ** 3), Math.sin(7 * user)]);
    const distance = (a, b) => Math.hypot(...points[a].map((value, axis) => value - points[b][axis]));
    const total = async (method) => {
      const { groups } = await groupPeople(points, { size: 683, method, distance });
      return pairsIn(groups).reduce((sum, [a, b]) => sum + distance(a, b), 0);
    };
    return 1 - (await total('refined')) / (await total('paper'));
  };
  const even = await gainOver(1366);
  expect(even).toBeGreaterThan(0.001);
  expect(await gainOver(1367)).toBeGreaterThan(even / 4);
});
