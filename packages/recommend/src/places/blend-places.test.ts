import { expect, test } from 'vitest';
import { allVisit, checkin, fitted, named } from '../testing/networks.ts';
import { PlaceCandidates } from './place-candidates.ts';

const [cafe, bar, museum] = ['cafe', 'bar', 'museum'].map((id, km) => ({ id, km: 3 * km, category: id }));
const friendsOf = (user, others) => others.map((friend) => ({ user, friend }));

test("a venue that the user's fellow visitors go to beats a more popular one, and the reason says so", async () => {
  const checkins = [checkin('me', cafe), ...allVisit(named('a', 4), [cafe, bar]), ...allVisit(named('b', 8), [museum])];
  const { places } = await fitted({ checkins });
  expect(places('me')).toMatchObject([
    { id: 'bar', reason: 'Visitors of a place that you have been to (cafe) also go here' },
    { id: 'museum', reason: 'Among the most visited in your area' },
  ]);
  expect(places('me', 'popular').map(({ id, score }) => [id, score])).toEqual([
    ['museum', 8],
    ['bar', 4],
  ]);
});

test('a reason calls a venue by its name if it has one', async () => {
  const checkins = [checkin('me', cafe), ...allVisit(named('a', 4), [cafe, bar])];
  const { places } = await fitted({ checkins, venues: [{ venue: 'cafe', name: 'The Kettle' }] });
  expect(places('me')[0].reason).toBe('Visitors of The Kettle also go here');
});

test('a private venue leads to suggestions, but no reason names it or says what is near it', async () => {
  const home = { id: 'flat', km: 3.1, category: 'Residence' };
  const { places } = await fitted({
    checkins: [checkin('me', home), ...allVisit(named('a', 4), [home, bar]), ...allVisit(named('b', 8), [museum])],
  });
  expect(places('me').map(({ id }) => id)).toEqual(['bar', 'museum']);
  expect(places('me')[0].reason).not.toMatch(/flat|near|residence/i);
});

test.each([
  ['one friend has been', ['a0', 'b0', 'b1'], false],
  ['every friend has been', ['a0', 'a1', 'a2'], false],
  ['three of four have been', ['a0', 'a1', 'a2', 'b0'], true],
  ['the only one who has not been has no check-ins', ['a0', 'a1', 'a2', 'outsider'], false],
])('friends are given as a reason only if that tells of none of them: %s', async (_, friends, isGiven) => {
  const checkins = [checkin('me', cafe), ...allVisit(named('a', 4), [bar]), ...allVisit(named('b', 3), [museum])];
  const { places } = await fitted({ checkins, friends: friendsOf('me', friends) });
  expect(/friend/.test(places('me').find(({ id }) => id === 'bar').reason)).toBe(isGiven);
});

test('a newcomer gets what is popular near their stated home, and one with no home what is popular anywhere', async () => {
  const abroad = { id: 'abroad', km: 2000 };
  const { places } = await fitted({
    checkins: [...allVisit(named('a', 3), [cafe]), ...allVisit(named('b', 9), [abroad])],
    users: [
      { user: 'local', lat: 50, lon: 10 },
      { user: 'nowhere', lat: '', lon: '' },
    ],
  });
  expect(places('local')[0].id).toBe('cafe');
  expect(places('nowhere')[0]).toMatchObject({ id: 'abroad', reason: 'Among the most visited' });
});

test("no feature tells whether others came just after the user's last check-in or a year after", async () => {
  const featuresWhenOthersCome = async (day) => {
    const checkins = [checkin('me', cafe, 100), ...allVisit(named('a', 4), [cafe, bar], day)];
    const { city, model, user } = await fitted({ checkins, friends: friendsOf('me', ['a0']) });
    const candidates = new PlaceCandidates(city, model.component('placeSignals'));
    return [...candidates.describe(user('me'), candidates.shortlist(user('me')))];
  };
  const justAfter = await featuresWhenOthersCome(101);
  expect(justAfter).toEqual(await featuresWhenOthersCome(465));
  expect(justAfter).not.toEqual(await featuresWhenOthersCome(99));
});
