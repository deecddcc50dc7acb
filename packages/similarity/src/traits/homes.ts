import { type Checkins, type Homes, NO_POSITION, type Roster, UNITS_PER_DEGREE } from '@convene/core';

// More than the cells in a row of the finest grid, so that a smaller key is further south, then further west.
const ROW_KEY = 2 ** 22;
// Up to here, counting each cell by a scan beats hashing.
const FEW_CELLS = 48;

/** The key that occurs most often, and the least such key on a tie. */
function commonest(keys: Float64Array, length: number, seen: Float64Array, counts: Int32Array): number {
  let distinct = 0;
  let best = 0;
  let bestCount = 0;
  let overflow: Map<number, number> | undefined;
  for (let at = 0; at < length; at++) {
    const key = keys[at];
    if (key < 0) continue;
    let slot = 0;
    while (slot < distinct && seen[slot] !== key) slot++;
    let count: number;
    if (slot < distinct) count = ++counts[slot];
    else if (distinct < FEW_CELLS) {
      seen[distinct] = key;
      counts[distinct++] = 1;
      count = 1;
    } else {
      overflow ??= new Map();
      count = (overflow.get(key) ?? 0) + 1;
      overflow.set(key, count);
    }
    if (count > bestCount || (count === bestCount && key < best)) {
      best = key;
      bestCount = count;
    }
  }
  return best;
}

/** The mean of the check-ins in the fullest cell of a grid over each user's bounding box. */
export function estimateHomes({ start, lat, lon }: Checkins, cellDegrees: number): Homes {
  const userCount = start.length - 1;
  const homes = { lat: new Float64Array(userCount), lon: new Float64Array(userCount) };
  const seen = new Float64Array(FEW_CELLS);
  const counts = new Int32Array(FEW_CELLS);
  let keys = new Float64Array(0);

  for (let user = 0; user < userCount; user++) {
    const first = start[user];
    const length = start[user + 1] - first;
    if (keys.length < length) keys = new Float64Array(2 * length);
    let south = Number.POSITIVE_INFINITY;
    let west = Number.POSITIVE_INFINITY;
    for (let row = first; row < first + length; row++) {
      if (lat[row] === NO_POSITION) continue;
      if (lat[row] < south) south = lat[row];
      if (lon[row] < west) west = lon[row];
    }
    south /= UNITS_PER_DEGREE;
    west /= UNITS_PER_DEGREE;
    for (let at = 0; at < length; at++) {
      const north = Math.floor((lat[first + at] / UNITS_PER_DEGREE - south) / cellDegrees);
      const east = Math.floor((lon[first + at] / UNITS_PER_DEGREE - west) / cellDegrees);
      keys[at] = lat[first + at] === NO_POSITION ? -1 : north * ROW_KEY + east;
    }
    const fullest = commonest(keys, length, seen, counts);
    let latSum = 0;
    let lonSum = 0;
    let count = 0;
    for (let at = 0; at < length; at++) {
      if (keys[at] !== fullest) continue;
      latSum += lat[first + at];
      lonSum += lon[first + at];
      count++;
    }
    homes.lat[user] = latSum / count / UNITS_PER_DEGREE;
    homes.lon[user] = lonSum / count / UNITS_PER_DEGREE;
  }
  return homes;
}

/** A stated home overrides an estimate. */
export function withStatedHomes(estimated: Homes, roster: Roster | undefined): Homes {
  if (!roster) return estimated;
  const either = (axis: keyof Homes): Float64Array =>
    roster[axis].map((degrees, user) => (Number.isNaN(roster.lat[user]) ? estimated[axis][user] : degrees));
  return { lat: either('lat'), lon: either('lon') };
}
