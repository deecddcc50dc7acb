// The inner loop of the exchange search. The caller checks the rules, and makes the swaps that this finds.
import { NO_SWAP, PRICE_SHIFT, THRESHOLD_COUNT } from '../src/constants';
import { Ints } from './arrays';
import { Seating } from './seating';

/** In a large group only this many members are tried at a time, so that a step costs the same at any size. */
const WINDOW_BITS = 3;
const WINDOW = 1 << WINDOW_BITS;
const NO_CHANGE: i64 = i64.MAX_VALUE;

/** How the total changes when two people trade places: the one formula for it. `between` is their cost to each other. */
function swapChange(
  user: i32,
  other: i32,
  between: i32,
  homeSums: Ints,
  homeWeight: i64,
  targetSums: Ints,
  targetWeight: i64,
): i64 {
  const atHome = homeSums[other] - between - homeSums[user];
  const atTarget = targetSums[user] - between - targetSums[other];
  return homeWeight * atHome + targetWeight * atTarget;
}

/** The price if `count` members of one group trade places with as many of another. */
export function priceExchange(seating: Seating, leaving: Ints, joining: Ints, count: i32): f64 {
  const home = seating.groupOf[leaving[0]];
  const target = seating.groupOf[joining[0]];
  const homeSums = seating.sums.from(home * seating.stride);
  const targetSums = seating.sums.from(target * seating.stride);
  const homeWeight = <i64>seating.weights[home];
  const targetWeight = <i64>seating.weights[target];
  let change: i64 = 0;
  for (let at = 0; at < count; at++) {
    const ofLeaver = seating.costs.from(leaving[at] * seating.stride);
    const ofJoiner = seating.costs.from(joining[at] * seating.stride);
    // The sums still count the earlier movers in their old groups.
    let between = ofLeaver[joining[at]];
    for (let before = 0; before < at; before++) {
      between += ofLeaver[joining[before]] + ofJoiner[leaving[before]];
      between -= ofLeaver[leaving[before]] + ofJoiner[joining[before]];
    }
    change += swapChange(leaving[at], joining[at], between, homeSums, homeWeight, targetSums, targetWeight);
  }
  return <f64>change / <f64>(1 << PRICE_SHIFT);
}

/** The price of the user's best swap into `target`, or `NO_SWAP` if nobody there can move. */
export function priceBestSwap(seating: Seating, user: i32, target: i32, chance: u32): i32 {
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

  // The seat rides in the change's low bits, so the least is found with no branch to mispredict.
  let least = NO_CHANGE;
  const carries = seating.carries;
  const fields = seating.fields;
  const key = seating.keys[user];
  const opening = seating.openings[user];
  for (let seat = 0; seat < count; seat++) {
    const member = members[seat];
    const change = inline.always(
      swapChange(user, member, costs[member], homeSums, homeWeight, targetSums, targetWeight),
    );
    let refusals = tied[member];
    if (carries !== 0) {
      // Adding all of a field's bits carries out of it just if the field is not empty.
      refusals |=
        carries & ~(((key & seating.openings[member]) + fields) & ((seating.keys[member] & opening) + fields));
    }
    least = min(least, select<i64>((change << WINDOW_BITS) | seat, NO_CHANGE, refusals === 0));
  }
  seating.target = target;
  seating.partner = members[<i32>least & (WINDOW - 1)];
  return least === NO_CHANGE ? NO_SWAP : <i32>(least >> (WINDOW_BITS + PRICE_SHIFT));
}

/**
 * Offers each user from `first` on the best swap into the group of one of their nearest, chosen by their entry in
 * `chances`. Stops at the first whose price is below `temperature` times a threshold, or who has a party, and returns that user.
 * Returns `size` if there is none. With `blind`, a user whose neighbour is a mate tries any group instead.
 */
export function nextSwap(
  seating: Seating,
  first: i32,
  nearest: Ints,
  nearestCount: i32,
  chances: Ints,
  thresholds: Ints,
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
    const price = inline.always(priceBestSwap(seating, user, target, chance));
    const threshold = reinterpret<f32>(thresholds[chance & (THRESHOLD_COUNT - 1)]);
    if (<f32>price < temperature * threshold || seating.tied[user] !== 0) return user;
  }
  return size;
}
