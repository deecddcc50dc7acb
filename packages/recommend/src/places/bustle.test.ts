import { expect, test } from 'vitest';
import { allVisit, checkin, fitted, named } from '../testing/networks.ts';
import { bustleWithin } from './bustle.ts';

test('the bustle of a venue counts the visitors of others nearby, and not its own', async () => {
  const checkins = [
    ...allVisit(named('a', 3), [{ id: 'cafe' }]),
    ...allVisit(named('b', 40), [
      { id: 'market', km: 1 },
      { id: 'farm', km: 50 },
    ]),
    ...named('c', 3).map((user) => ({ ...checkin(user, { id: 'nowhere' }), lat: '', lon: '' })),
  ];
  const { city, venue } = await fitted({ checkins });
  const bustle = bustleWithin(city, 1);
  expect(bustle[venue('cafe')]).toBeGreaterThanOrEqual(20);
  expect([bustle[venue('farm')], bustle[venue('nowhere')]]).toEqual([0, 0]);
});
