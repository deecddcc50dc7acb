import { Ints, Shorts } from './arrays';

/** ../src/seating.ts describes the arrays. */
@unmanaged
export class Seating {
  size: i32;
  stride: i32;
  groupCount: i32;
  costs: Shorts;
  sums: Ints;
  weights: Ints;
  groupOf: Ints;
  seatOf: Ints;
  groupStart: Ints;
  seats: Ints;
  tied: Ints;
  keys: Ints;
  openings: Ints;
  /** The bits of all fields of the keys, and the bit above each field. */
  fields: i32;
  carries: i32;
  /** The group that was last tried, and the best partner in it. */
  target: i32;
  partner: i32;
}

export function seatingBytes(): i32 {
  return <i32>offsetof<Seating>();
}

/** Fills the record, and works out `sums`, `groupOf` and `seatOf` from the seats. */
export function startSeating(
  seating: Seating,
  size: i32,
  stride: i32,
  groupCount: i32,
  costs: Shorts,
  sums: Ints,
  weights: Ints,
  groupOf: Ints,
  seatOf: Ints,
  groupStart: Ints,
  seats: Ints,
  tied: Ints,
  keys: Ints,
  openings: Ints,
): void {
  seating.size = size;
  seating.stride = stride;
  seating.groupCount = groupCount;
  seating.costs = costs;
  seating.sums = sums;
  seating.weights = weights;
  seating.groupOf = groupOf;
  seating.seatOf = seatOf;
  seating.groupStart = groupStart;
  seating.seats = seats;
  seating.tied = tied;
  seating.keys = keys;
  seating.openings = openings;
  seating.fields = 0;
  seating.carries = 0;
  for (let group = 0; group < groupCount; group++) {
    for (let seat = groupStart[group]; seat < groupStart[group + 1]; seat++) {
      groupOf[seats[seat]] = group;
      seatOf[seats[seat]] = seat;
      addRow(sums.from(group * stride), costs.from(seats[seat] * stride), stride);
    }
  }
}

export function addField(seating: Seating, shift: i32, bits: i32): void {
  seating.fields |= ((1 << bits) - 1) << shift;
  seating.carries |= 1 << (shift + bits);
}

export function lastTarget(seating: Seating): i32 {
  return seating.target;
}

export function lastPartner(seating: Seating): i32 {
  return seating.partner;
}

/** Adds a member's row of costs to a group's sums. */
function addRow(sums: Ints, row: Shorts, stride: i32): void {
  for (let user = 0; user < stride; user += 4) sums.setFour(user, i32x4.add(sums.four(user), row.fourWidened(user)));
}

/** Updates two groups' sums after the member with row `leaving` went from the first to the second, and `joining` back. */
function exchangeRows(first: Ints, second: Ints, leaving: Shorts, joining: Shorts, stride: i32): void {
  for (let user = 0; user < stride; user += 8) {
    const low = i32x4.sub(joining.fourWidened(user), leaving.fourWidened(user));
    const high = i32x4.sub(joining.fourWidened(user + 4), leaving.fourWidened(user + 4));
    first.setFour(user, i32x4.add(first.four(user), low));
    first.setFour(user + 4, i32x4.add(first.four(user + 4), high));
    second.setFour(user, i32x4.sub(second.four(user), low));
    second.setFour(user + 4, i32x4.sub(second.four(user + 4), high));
  }
}

export function swap(seating: Seating, user: i32, other: i32): void {
  const stride = seating.stride;
  const groupOf = seating.groupOf;
  const seatOf = seating.seatOf;
  const home = groupOf[user];
  const target = groupOf[other];
  const seat = seatOf[user];
  exchangeRows(
    seating.sums.from(home * stride),
    seating.sums.from(target * stride),
    seating.costs.from(user * stride),
    seating.costs.from(other * stride),
    stride,
  );
  groupOf[user] = target;
  groupOf[other] = home;
  seatOf[user] = seatOf[other];
  seatOf[other] = seat;
  seating.seats[seatOf[user]] = user;
  seating.seats[seat] = other;
}
