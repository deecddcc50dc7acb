import { expect, test } from 'vitest';
import { allVisit, checkin, fitted, named } from '../testing/networks.ts';

const pairs = (text) => text.split(' ').map((pair) => ({ user: pair.split('-')[0], friend: pair.split('-')[1] }));
const eachAlone = (users) => users.map((user) => checkin(user, { id: `${user}'s` }));

test('people rank by their ties, and common friends are counted, also those with no check-ins', async () => {
  const { people } = await fitted({
    checkins: eachAlone(['me', 'f', 'two', 'one', 'far', 'stranger']),
    friends: pairs('me-f me-outsider f-two outsider-two f-one one-far f-unknown'),
  });
  expect(people('me').map(({ id, reason }) => [id, reason])).toEqual([
    ['two', '2 friends in common'],
    ['one', '1 friend in common'],
    ['far', 'Knows a friend of your friends'],
    ['stranger', 'An active member'],
  ]);
});

test.each(['blend', 'rc'])(
  '%s speaks of shared habits only to a user whose venues are too many to guess among',
  async (method) => {
    const venues = named('v', 3).map((id, km) => ({ id, km }));
    const checkins = [...allVisit(['wide', 'twin'], venues), checkin('narrow', venues[0])];
    const { people } = await fitted({ checkins });
    expect(people('wide', method)[0]).toMatchObject({ id: 'twin', reason: 'Has habits like yours' });
    expect(people('narrow', method).map(({ reason }) => reason)).toEqual(['An active member', 'An active member']);
  },
);

test.each(['blend', 'rc', 'dcc'])('%s suggests only people on the roster', async (method) => {
  const { people } = await fitted({
    checkins: allVisit(['me', 'listed', 'unlisted'], [{ id: 'cafe' }]),
    users: [{ user: 'me' }, { user: 'listed' }],
  });
  expect(people('me', method).map(({ id }) => id)).toEqual(['listed']);
});
