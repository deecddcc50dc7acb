import { type Lists, listAt, listCount, listLength, packLists } from '@convene/core';
import { WEIGHT_BITS } from './constants.ts';
import type { CostMatrix } from './cost-matrix.ts';
import type { Address } from './exports.ts';
import { reserve, scratchCopy, scratchInts, simd } from './scratch.ts';

/** The key of a seating's record, for the other classes of this package. */
export const RECORD = Symbol('record');

/** Groups of fixed sizes, with every user's total cost to every group kept up to date, so a swap is priced at once. */
export class Seating {
  readonly groups: Lists;
  readonly groupOf: Int32Array;
  /** 1 for those who only move with their party. */
  readonly tied: Int32Array;
  /** By user. Someone is offered another's seat only if their key shares a bit with its opening in every field. */
  readonly keys: Int32Array;
  readonly openings: Int32Array;
  readonly [RECORD]: Address;
  private fieldBits = 0;
  /** `sums[group * stride + user]` is the user's total cost to the group's members. */
  private readonly sums: Int32Array;
  /** What a pair in each group counts for in the mean distance: 1 over a member's number of mates. */
  private readonly weights: Int32Array;
  private readonly leaving: Int32Array;
  private readonly joining: Int32Array;

  /** Every user is in one of the groups, which have two members or more. */
  constructor(
    readonly costs: CostMatrix,
    groups: readonly (readonly number[])[],
    tied: ArrayLike<number> = new Int32Array(costs.size),
  ) {
    const { size, stride } = costs;
    const packed = packLists(groups);
    this.groups = { start: scratchCopy(packed.start), items: scratchCopy(packed.items) };
    this.groupOf = scratchInts(size);
    this.tied = scratchCopy(tied);
    this.sums = scratchInts(groups.length * stride);
    this.weights = scratchCopy(groups.map((members) => Math.round(2 ** WEIGHT_BITS / (members.length - 1))));
    this.keys = scratchInts(size);
    this.openings = scratchInts(size);
    this.leaving = scratchInts(size);
    this.joining = scratchInts(size);
    this[RECORD] = reserve(simd.seatingBytes());
    simd.startSeating(
      this[RECORD],
      size,
      stride,
      groups.length,
      costs.cells.byteOffset,
      this.sums.byteOffset,
      this.weights.byteOffset,
      this.groupOf.byteOffset,
      scratchInts(size).byteOffset,
      this.groups.start.byteOffset,
      this.groups.items.byteOffset,
      this.tied.byteOffset,
      this.keys.byteOffset,
      this.openings.byteOffset,
    );
  }

  /** Sets bits aside in the keys and openings, and gives the first of them, or nothing if there is no room. */
  addField(bits: number): number | undefined {
    const shift = this.fieldBits;
    // The kernels need one more, to carry into.
    if (shift + bits + 1 > 31) return undefined;
    this.fieldBits += bits + 1;
    simd.addField(this[RECORD], shift, bits);
    return shift;
  }

  get groupCount(): number {
    return listCount(this.groups);
  }

  /** The group that was last tried. */
  get target(): number {
    return simd.lastTarget(this[RECORD]);
  }

  /** The best partner that was found in it. */
  get partner(): number {
    return simd.lastPartner(this[RECORD]);
  }

  sizeOf(group: number): number {
    return listLength(this.groups, group);
  }

  membersOf(group: number): Int32Array {
    return listAt(this.groups, group);
  }

  /** The price of the user's best swap into a group, or `NO_SWAP`. In a large group, `chance` picks those tried. */
  priceBestSwap(user: number, target: number, chance: number): number {
    return simd.priceBestSwap(this[RECORD], user, target, chance);
  }

  /** The price if some members of one group trade places with as many of another. */
  priceExchange(leaving: readonly number[], joining: readonly number[]): number {
    for (let at = 0; at < leaving.length; at++) {
      this.leaving[at] = leaving[at];
      this.joining[at] = joining[at];
    }
    return simd.priceExchange(this[RECORD], this.leaving.byteOffset, this.joining.byteOffset, leaving.length);
  }

  swap(user: number, other: number): void {
    simd.swap(this[RECORD], user, other);
  }

  /** Half the sum, over users, of their mean distance to their mates. A price is in proportion to its change. */
  total(): number {
    let total = 0;
    for (let user = 0; user < this.costs.size; user++) {
      total += this.weights[this.groupOf[user]] * this.sums[this.groupOf[user] * this.costs.stride + user];
    }
    return total / 2 / 2 ** WEIGHT_BITS / this.costs.unit;
  }
}
