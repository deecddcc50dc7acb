import { NO_POSITION, UNITS_PER_DEGREE, undirectedLists } from '@convene/core';

/**
 * A network written out by hand. Each person is a list of check-ins: `{ venue, category, day, lat, lon }`, all optional
 * and all numbers. `parents` is the category tree. Friend numbers beyond the people are outsiders.
 */
export function networkOf(people, { friendships = [], parents = [-1, -1, -1, -1], roster = undefined } = {}) {
  const rows = people.flat();
  const start = new Int32Array(people.length + 1);
  for (const [user, visits] of people.entries()) start[user + 1] = start[user] + visits.length;
  const units = (degrees) => (degrees === undefined ? NO_POSITION : Math.round(degrees * UNITS_PER_DEGREE));
  const everyone = friendships.reduce((count, pair) => Math.max(count, pair[0] + 1, pair[1] + 1), people.length);
  const idOf = (_, person) => `p${String(person).padStart(6, '0')}`;
  const ids = Array.from({ length: everyone }, idOf);
  const counts = { read: rows.length, used: rows.length, setAside: 0, causes: [] };
  return {
    userIds: ids.slice(0, people.length),
    outsiderIds: ids.slice(people.length),
    unusable: [],
    checkins: {
      start,
      venueKey: Int32Array.from(rows, (row) => row.venue ?? 0),
      category: Int32Array.from(rows, (row) => row.category ?? -1),
      weekday: Int8Array.from(rows, (row) => row.day ?? -1),
      lat: Int32Array.from(rows, (row) => units(row.lat)),
      lon: Int32Array.from(rows, (row) => units(row.lon)),
    },
    categories: { names: parents.map((_, node) => `c${node}`), parent: Int32Array.from(parents) },
    friends: undirectedLists(
      everyone,
      friendships.map((pair) => pair[0]),
      friendships.map((pair) => pair[1]),
    ),
    roster,
    report: { tables: { checkins: counts }, withoutPosition: 0, notes: [] },
  };
}

/** People with a few random check-ins each within about 20 km, and a few friends among those numbered near them. */
export function randomNetwork(count, random) {
  const people = Array.from({ length: count }, () => {
    const home = { lat: 48 + 0.2 * random.fraction(), lon: 11 + 0.2 * random.fraction() };
    const visit = () => ({ ...home, venue: 1 + random.below(50), category: random.below(4), day: random.below(7) });
    return Array.from({ length: 1 + random.below(6) }, visit);
  });
  const friendships = people.map((_, user) => [user, (user + 1 + random.below(8)) % (count + 2)]);
  return networkOf(people, { friendships });
}
