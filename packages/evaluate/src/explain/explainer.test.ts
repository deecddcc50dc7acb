import { Random } from '@convene/core';
import { measureDistances } from '@convene/grouping';
import { describe, expect, test } from 'vitest';

import { cityRows, inGroupsOf, mean, pose } from '../testing/towns.ts';
import { Explainer } from './explainer.ts';

const MONDAY = '2025-03-03T12:00';
const FRIDAY = '2025-03-07T12:00';
const visit = (user, category, time, lat) => ({ user, venue: `${user}-${category}`, time, lat, lon: 13.4, category });

// The first three eat out on Mondays in the south. The others go to bars on Fridays, about 33 km north.
const TOWN = {
  checkins: [
    visit('ann', 'Food', MONDAY, 52.5012),
    visit('bea', 'Food', MONDAY, 52.5123),
    visit('bea', 'Arts', FRIDAY, 52.5123),
    visit('cai', 'Food', MONDAY, 52.5334),
    visit('cai', 'Arts', MONDAY, 52.5334),
    ...['dov', 'eli', 'fay'].map((user) => visit(user, 'Bars', FRIDAY, 52.8045)),
  ],
  friends: [
    { user: 'ann', friend: 'bea' },
    { user: 'bea', friend: 'cai' },
  ],
};
const SORTED = ['ann bea cai', 'dov eli fay'];
const CROSSED = ['ann eli fay', 'bea cai dov'];

function explainerOf(town, groups, unplaced = []) {
  const named = groups.map((users, at) => ({ group: `${at + 1}`, users }));
  return new Explainer({ ...town, grouping: { groups: named, unplaced }, seed: 1 });
}

async function explainAnn(groups, options = {}, unplaced = undefined) {
  const town = await pose({ ...TOWN, ...options });
  const numbered = groups.map((names) => names.split(' ').map((name) => town.network.userIds.indexOf(name)));
  return explainerOf(town, numbered, unplaced).explain(0);
}

const column = (name, values) =>
  ['ann', 'bea', 'cai', 'dov', 'eli', 'fay'].map((user, at) => ({ user, [name]: values[at] }));

describe('in a town worked by hand', () => {
  test('it names the tastes, friends and days that this person shares, and no others', async () => {
    const { sentences } = await explainAnn(SORTED);
    expect(sentences[0]).toMatch(/^ann is in group 1, with (bea and cai|cai and bea)\.$/);
    expect(sentences.slice(3)).toEqual([
      'They share a taste for Food (with both mates).',
      'They are friends with bea, and have a friend in common with 1 other mate.',
      'They live within 5 km of both mates.',
      'Monday suits them and both mates.',
      expect.stringMatching(/^No other group is closer to them\. The next best is group 2/),
    ]);
  });

  test('it claims nothing in common where there is nothing, and names a swap that would help', async () => {
    const { sentences, alternatives } = await explainAnn(CROSSED);
    expect(sentences).toEqual(
      expect.arrayContaining(['They share no taste with a mate.', 'They share no known free day with a mate.']),
    );
    expect(sentences.join(' ')).not.toContain('lead');
    expect(alternatives[0].obstacle).toEqual({ kind: 'none', swapWith: 'dov' });
  });

  test('no number in it has more than two decimals, so it gives away no position', async () => {
    expect(JSON.stringify(await explainAnn(SORTED))).not.toMatch(/\d\.\d{3}|52\.|13\.4/);
  });

  test('a signal with no weight is no reason', async () => {
    const { sentences } = await explainAnn(SORTED, { weights: { days: 1 } });
    expect(sentences.join(' ')).toMatch(/Monday/);
    expect(sentences.join(' ')).not.toMatch(/taste|friend|km/);
  });

  test('it names the rule that refuses a better group', async () => {
    const { sentences, refusedBy } = await explainAnn(CROSSED, {
      users: column('language', 'xyyyxx'),
      same: 'language',
    });
    expect(sentences.at(-1)).toMatch(/^Group 2 .* is closer, but --same language refuses them a seat there\.$/);
    expect(refusedBy).toEqual({ '--same language': 1 });
  });

  test.each([
    ['--together', { together: [{ user: 'ann', other: 'eli' }] }],
    ['--apart', { apart: [{ user: 'ann', other: 'bea' }] }],
    ['--mix team', { users: column('team', 'xxxyyy'), mix: 'team' }],
    ['--continuity mix', { previous: column('group', '111222') }],
    ['--continuity keep', { previous: column('group', '122211'), continuity: 'keep' }],
  ])('it names %s when that stands against the swap that would help', async (label, options) => {
    // By tastes alone, only the swap with dov helps.
    const { alternatives } = await explainAnn(CROSSED, { ...options, weights: { preference: 1 } });
    expect(alternatives[0].obstacle).toEqual({ kind: 'swap-barred', rules: [label] });
  });

  test('it does not blame a rule that decided nothing', async () => {
    const idle = { apart: [{ user: 'ann', other: 'dov' }], users: column('team', 'xyzxyz'), mix: 'team' };
    expect((await explainAnn(SORTED, idle)).sentences.join(' ')).not.toContain('--');
    expect((await explainAnn(CROSSED, idle)).alternatives[0].obstacle.kind).toBe('none');
  });

  test('it says when the group breaks a rule', async () => {
    expect((await explainAnn(CROSSED, { maxKm: 10 })).sentences).toContain('This group breaks --max-km 10.');
  });

  test('it gives the reason of someone unplaced, and the rule that keeps them out', async () => {
    const { status, sentences } = await explainAnn(['dov eli fay'], { maxKm: 10 }, [
      { user: 0, reason: 'too far\u001b[2J' },
    ]);
    expect(status).toBe('unplaced');
    expect(sentences[0]).toBe('ann is in no group: too far\uFFFD[2J.');
    expect(sentences[1]).toMatch(/closest to them is 1 .*--max-km 10 refuses them/);
  });

  test('someone alone has no mates to describe', async () => {
    expect(await explainAnn(['ann', 'bea cai'])).toMatchObject({ status: 'alone', group: null, closerGroups: 1 });
  });
});

test('what it says of other groups holds when every swap is really made and measured', async () => {
  const rows = cityRows(90);
  const id = (user) => rows.users[user].user;
  const random = new Random(1);
  const groups = inGroupsOf(4, random.shuffle([...rows.users.keys()]));
  const strangers = () =>
    random
      .shuffle([...groups])
      .slice(0, 2)
      .map((members) => id(members[random.below(2)]));
  const town = await pose({
    ...rows,
    together: groups.slice(0, 8).map(([user, other]) => ({ user: id(user), other: id(other) })),
    apart: Array.from({ length: 300 }, strangers).map(([user, other]) => ({ user, other })),
  });
  const { space, rules, network } = town;
  const explainer = explainerOf(town, groups);
  const seen = new Set();
  for (const own of groups) {
    for (const user of own) {
      const { alternatives, closerGroups } = explainer.explain(user);
      const to = (members) =>
        mean(members.filter((other) => other !== user).map((other) => space.distance(user, other)));
      expect(closerGroups).toBe(groups.filter((members) => to(members) < to(own)).length);
      for (const { group, obstacle } of alternatives.filter((alternative) => alternative.obstacle)) {
        const theirs = groups[group - 1];
        const swaps = theirs.map((other) => {
          const after = [own.with(own.indexOf(user), other), theirs.with(theirs.indexOf(other), user)];
          const helps =
            measureDistances(space, after).meanDistance < measureDistances(space, [own, theirs]).meanDistance;
          return {
            other: network.userIds[other],
            helps,
            allowed: after.every((members) => rules.brokenBy(members).length === 0),
          };
        });
        const holds = {
          refused: swaps.every(({ allowed }) => !allowed),
          'no-gain': swaps.every(({ helps }) => !helps),
          'swap-barred': swaps.some(({ helps }) => helps) && swaps.every(({ helps, allowed }) => !(helps && allowed)),
          none: swaps.some(({ other, helps, allowed }) => other === obstacle.swapWith && helps && allowed),
        };
        expect(holds[obstacle.kind]).toBe(true);
        seen.add(obstacle.kind);
      }
    }
  }
  expect(seen.size).toBe(4);
});
