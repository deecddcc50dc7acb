import { indexesByLabel, type Lists } from '@convene/core';
import { CostMatrix, scratchInts, scratchShorts, simd } from '@convene/kernels';
import { type BySignal, FARTHEST_KM } from './signals.ts';

type AmountLists = Lists & { readonly amounts: Float32Array };

export interface SignalSlice {
  readonly kind: 'signals';
  readonly members: Int32Array;
  readonly weights: BySignal;
  readonly tastes: AmountLists;
  readonly days: AmountLists;
  /** Each member's friends by their number in the whole network, with the social signal of each. */
  readonly friends: AmountLists;
  /** As `toPoints` gives them. */
  readonly homes: Float32Array;
  readonly beta: number;
  readonly katzShare: number;
}

/** An amount of 1 as a 16-bit integer. */
const FULL_AMOUNT = 32_000;

/** Gives each distinct item a small number, and says for each position its number and whose list it is in. */
function renumber({ start, items }: Lists): { numbers: Int32Array; numberOf: Map<number, number>; owner: Int32Array } {
  const numberOf = new Map<number, number>();
  const numbers = new Int32Array(items.length);
  const owner = new Int32Array(items.length);
  for (let member = 0; member + 1 < start.length; member++) {
    for (let at = start[member]; at < start[member + 1]; at++) {
      let number = numberOf.get(items[at]);
      if (number === undefined) {
        number = numberOf.size;
        numberOf.set(items[at], number);
      }
      numbers[at] = number;
      owner[at] = member;
    }
  }
  return { numbers, numberOf, owner };
}

/** Lays tastes and days out as the kernel wants them, scaled so that one dot product gives both, weighted. */
function termColumns({ tastes, days, weights }: SignalSlice, stride: number): { columns: Int16Array; count: number } {
  const profiles = [
    { ...renumber(tastes), amounts: tastes.amounts, weight: weights.preference },
    { ...renumber(days), amounts: days.amounts, weight: weights.days },
  ];
  const count = Math.ceil(profiles.reduce((terms, { numberOf }) => terms + numberOf.size, 0) / 2);
  const columns = scratchShorts(2 * count * stride);
  let firstTerm = 0;
  for (const { numbers, numberOf, owner, amounts, weight } of profiles) {
    const scale = FULL_AMOUNT * Math.sqrt(weight);
    for (let at = 0; at < numbers.length; at++) {
      const term = firstTerm + numbers[at];
      columns[2 * ((term >> 1) * stride + owner[at]) + (term & 1)] = amounts[at] * scale + 0.5;
    }
    firstTerm += numberOf.size;
  }
  return { columns, count };
}

/** Lowers the cost of friends, and of friends of friends. Walks of three steps are too slight to steer a search. */
function creditSocial(costs: CostMatrix, { members, friends, weights, beta, katzShare }: SignalSlice): void {
  const { numbers, numberOf, owner } = renumber(friends);
  const listings = indexesByLabel(numbers, numberOf.size);
  const full = costs.unit * weights.social;
  const commonFriends = new Int32Array(members.length);
  const reached = new Int32Array(members.length);
  for (let member = 0; member < members.length; member++) {
    let reachedCount = 0;
    for (let at = friends.start[member]; at < friends.start[member + 1]; at++) {
      for (let next = listings.start[numbers[at]]; owner[listings.items[next]] < member; next++) {
        const other = owner[listings.items[next]];
        if (commonFriends[other]++ === 0) reached[reachedCount++] = other;
      }
    }
    const asFriend = numberOf.get(members[member]);
    if (asFriend !== undefined) {
      for (let next = listings.start[asFriend]; next < listings.start[asFriend + 1]; next++) {
        const listing = listings.items[next];
        if (owner[listing] >= member) break;
        costs.add(member, owner[listing], -Math.round(full * friends.amounts[listing]));
        commonFriends[owner[listing]] = 0;
      }
    }
    for (let at = 0; at < reachedCount; at++) {
      const other = reached[at];
      costs.add(member, other, -Math.round(full * katzShare * Math.min(1, beta * commonFriends[other])));
      commonFriends[other] = 0;
    }
  }
}

export function costsOfSignals(slice: SignalSlice, unit: number): CostMatrix {
  const costs = new CostMatrix(slice.members.length, unit);
  const { size, stride } = costs;
  const { columns, count } = termColumns(slice, stride);

  const nearness = unit * slice.weights.spatial;
  simd.fillDistances(
    costs.cells.byteOffset,
    size,
    stride,
    columns.byteOffset,
    count,
    costs.layOut(slice.homes),
    scratchInts(stride).byteOffset,
    unit,
    unit / FULL_AMOUNT ** 2,
    nearness,
    nearness / Math.log2(1 + FARTHEST_KM),
  );
  if (slice.weights.social > 0) creditSocial(costs, slice);
  return costs;
}
