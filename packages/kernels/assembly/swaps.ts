// The inner loop of the exchange search. The caller checks the rules, and makes the swaps that this finds.
import { Ints, Shorts } from './arrays';

/** In a large group only this many members are tried at a time, so that a step costs the same at any size. */
const WINDOW_BITS = 3;
const WINDOW = 1 << WINDOW_BITS;
const NO_SWAP: i32 = i32.MAX_VALUE;
const NO_KEY: i64 = i64.MAX_VALUE;
const PRICE_SHIFT = 12;
const LUCK_MASK = 0xfff;

/** The caller writes the fields as 32-bit integers, in this order. */
@unmanaged
class Seating {
  size: i32;
  stride: i32;
  groupCount: i32;
  costs: Shorts;
  /** `sums[group * stride + user]` is the user's total cost to the group's members. */
  sums: Ints;
  /** What a pair in each group counts for. */
  weights: Ints;
  groupOf: Ints;
  groupStart: Ints;
  seats: Ints;
  /** 1 for those who only move with their party. */
  tied: Ints;
  /** Written here: the group that was last tried, and the best partner in it. */
  target: i32;
  partner: i32;
}

/** The change in the total cost by the user's best swap into `target`, or a vast number if nobody there can move. */
export function priceSwap(seating: Seating, user: i32, target: i32, chance: u32): i32 {
  const home = seating.groupOf[user];
  const homeSums = seating.sums.from(home * seating.stride);
  const targetSums = seating.sums.from(target * seating.stride);
  const costs = seating.costs.from(user * seating.stride);
  const homeWeight = <i64>seating.weights[home];
  const targetWeight = <i64>seating.weights[target];
  const tied = seating.tied;
  let first = seating.groupStart[target];
  let count = seating.groupStart[target + 1] - first;
  if (count > WINDOW) {
    first += min((<i32>(chance % ((count + WINDOW - 1) >> WINDOW_BITS))) << WINDOW_BITS, count - WINDOW);
    count = WINDOW;
  }
  const members = seating.seats.from(first);
  const own = targetWeight * targetSums[user] - homeWeight * homeSums[user];
  // The seat rides in the key's low bits, so the least is found with no branch to mispredict.
  let least = NO_KEY;
  for (let seat = 0; seat < count; seat++) {
    const member = members[seat];
    const between = costs[member];
    const change = own + homeWeight * (homeSums[member] - between) - targetWeight * (targetSums[member] + between);
    const key = (change << WINDOW_BITS) | seat;
    least = min(least, select<i64>(key, NO_KEY, tied[member] === 0));
  }
  seating.target = target;
  seating.partner = members[<i32>least & (WINDOW - 1)];
  return least === NO_KEY ? NO_SWAP : <i32>(least >> (WINDOW_BITS + PRICE_SHIFT));
}

/**
 * Offers each user from `first` on the best swap into the group of one of their nearest, chosen by their entry in
 * `chances`. Stops at the first whose price is below `temperature × luck`, or who has a party, and returns that user.
 * Returns `size` if there is none. With `blind`, a user whose neighbour is a mate tries any group instead.
 */
export function nextSwap(
  seating: Seating,
  first: i32,
  nearest: Ints,
  nearestCount: i32,
  chances: Ints,
  luck: Ints,
  temperature: f32,
  blind: bool,
): i32 {
  const size = seating.size;
  const groupOf = seating.groupOf;
  for (let user = first; user < size; user++) {
    const chance = <u32>chances[user];
    let target = groupOf[nearest[user * nearestCount + <i32>(((chance >>> 16) * nearestCount) >>> 16)]];
    if (blind && target === groupOf[user]) target = (chance >>> 12) % seating.groupCount;
    if (target === groupOf[user]) continue;
    const price = inline.always(priceSwap(seating, user, target, chance));
    if (<f32>price < temperature * reinterpret<f32>(luck[chance & LUCK_MASK]) || seating.tied[user] !== 0) return user;
  }
  return size;
}
