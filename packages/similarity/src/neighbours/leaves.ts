import type { Random } from '@convene/core';
import quickselect from 'quickselect';
import type { Distance } from '../spaces/space.ts';

const SAMPLE = 48;
const PIVOT_TRIES = 6;

type Pivots = readonly [number, number];

/** How much nearer each user is to the first pivot than to the second. */
function leanings(distance: Distance, [first, second]: Pivots, users: ArrayLike<number>): Float64Array {
  const leaning = new Float64Array(users.length);
  for (let at = 0; at < users.length; at++) leaning[at] = distance(second, users[at]);
  for (let at = 0; at < users.length; at++) leaning[at] -= distance(first, users[at]);
  return leaning;
}

/** Of a few random pairs, the one that spreads a sample widest: a cheap stand-in for the principal axis. */
function choosePivots(distance: Distance, users: Int32Array, random: Random): Pivots {
  const draw = (): number => users[random.below(users.length)];
  const sample = Array.from({ length: SAMPLE }, draw);
  let best: Pivots = [draw(), draw()];
  let widest = 0;
  for (let tried = 0; tried < PIVOT_TRIES; tried++) {
    const pivots: Pivots = [draw(), draw()];
    const sorted = leanings(distance, pivots, sample).sort();
    const spread = sorted[(3 * SAMPLE) / 4] - sorted[SAMPLE / 4];
    if (spread > widest) [best, widest] = [pivots, spread];
  }
  return best;
}

function split(distance: Distance, users: Int32Array, leafCount: number, random: Random): Int32Array[] {
  // Among equals a user's nearest are the next in the leaf, who must not be the next in the alphabet.
  if (leafCount === 1) return [random.shuffle(users.slice())];
  const leaning = leanings(distance, choosePivots(distance, users, random), users);
  const lowLeaves = leafCount >> 1;
  const lowCount = Math.round((users.length * lowLeaves) / leafCount);
  const ranked = leaning.slice();
  quickselect(ranked as unknown as number[], lowCount);
  const border = ranked[lowCount];
  let tiesToLow = 0;
  for (let at = 0; at < lowCount; at++) if (ranked[at] === border) tiesToLow++;
  let tiesLeft = tiesToLow;
  for (let at = lowCount; at < ranked.length; at++) if (ranked[at] === border) tiesLeft++;
  const low = new Int32Array(lowCount);
  const high = new Int32Array(users.length - lowCount);
  for (let at = 0, lows = 0; at < users.length; at++) {
    const winsLot = leaning[at] === border && random.below(tiesLeft--) < tiesToLow;
    if (winsLot) tiesToLow--;
    if (leaning[at] < border || winsLot) low[lows++] = users[at];
    else high[at - lows] = users[at];
  }
  return [...split(distance, low, lowLeaves, random), ...split(distance, high, leafCount - lowLeaves, random)];
}

/**
 * Cuts users into leaves of at most `leafSize` who are roughly alike, by a random tree of splits between two pivots.
 * Near neighbours usually share a leaf, and almost always do in one of a few such trees. Any distance will do.
 */
export function splitIntoLeaves(distance: Distance, users: Int32Array, leafSize: number, random: Random): Int32Array[] {
  return split(distance, users, Math.ceil(users.length / leafSize), random);
}
