export const EARTH_RADIUS_KM = 6371.0088;
export const RADIANS_PER_DEGREE = Math.PI / 180;
/** Along a meridian or the equator. */
export const KM_PER_DEGREE = EARTH_RADIUS_KM * RADIANS_PER_DEGREE;

/** How far apart the homes of a group may lie unless the organiser says otherwise. */
export const DEFAULT_MAX_KM = 100;

/** The only distances from a home that are ever shown. */
const ROUND_KM = [2, 5, 10, 25, 50, 100, 250, 500, 1000, 5000, 21_000];

/** The least round distance that covers `km`. Undefined if that is NaN. */
export function roundKmUp(km: number): number | undefined {
  return ROUND_KM.find((round) => km <= round);
}

/** Check-in positions are whole numbers of 1e-7 degrees (about 1 cm), so their sums do not depend on row order. */
export const UNITS_PER_DEGREE = 1e7;

/** Stands in both coordinates of a check-in that has no usable position. */
export const NO_POSITION = -(2 ** 31);

/** The great-circle distance by the haversine formula, which stays exact for equal points. Takes degrees. */
export function greatCircleKm(latA: number, lonA: number, latB: number, lonB: number): number {
  const north = Math.sin(((latB - latA) * RADIANS_PER_DEGREE) / 2);
  const east = Math.sin(((lonB - lonA) * RADIANS_PER_DEGREE) / 2);
  const shrink = Math.cos(latA * RADIANS_PER_DEGREE) * Math.cos(latB * RADIANS_PER_DEGREE);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(north * north + shrink * east * east)));
}

/** Points as x, y, z in km from the Earth's centre, where longitude 180 is no border. NaN stays NaN. */
export function toPoints(lat: Float64Array, lon: Float64Array): Float64Array {
  const points = new Float64Array(3 * lat.length);
  for (let index = 0; index < lat.length; index++) {
    const ring = EARTH_RADIUS_KM * Math.cos(lat[index] * RADIANS_PER_DEGREE);
    points[3 * index] = ring * Math.cos(lon[index] * RADIANS_PER_DEGREE);
    points[3 * index + 1] = ring * Math.sin(lon[index] * RADIANS_PER_DEGREE);
    points[3 * index + 2] = EARTH_RADIUS_KM * Math.sin(lat[index] * RADIANS_PER_DEGREE);
  }
  return points;
}

export function pickPoints(points: Float64Array, indexes: Int32Array): Float64Array {
  const picked = new Float64Array(3 * indexes.length);
  for (let at = 0; at < indexes.length; at++) {
    for (let axis = 0; axis < 3; axis++) picked[3 * at + axis] = points[3 * indexes[at] + axis];
  }
  return picked;
}

/** The squared straight line between two of `points`. It orders pairs as the great circle does, at far less cost. */
export function squaredChord(points: Float64Array, a: number, b: number): number {
  const x = points[3 * a] - points[3 * b];
  const y = points[3 * a + 1] - points[3 * b + 1];
  const z = points[3 * a + 2] - points[3 * b + 2];
  return x * x + y * y + z * z;
}

/** The straight line that spans a great-circle distance. */
export function chordOfKm(km: number): number {
  return 2 * EARTH_RADIUS_KM * Math.sin(Math.min(Math.PI / 2, km / (2 * EARTH_RADIUS_KM)));
}

/** The great-circle distance that a straight line spans. */
export function kmOfChord(chord: number): number {
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, chord / (2 * EARTH_RADIUS_KM)));
}

/** The great-circle distance between two of `points`, or NaN if either is unknown. */
export function kmBetween(points: Float64Array, a: number, b: number): number {
  return kmOfChord(Math.sqrt(squaredChord(points, a, b)));
}
