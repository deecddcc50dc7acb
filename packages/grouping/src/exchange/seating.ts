import { type Lists, listAt, listCount, listLength, packLists } from '@convene/core';
import { type CostMatrix, scratchCopy, scratchInts, simd } from '@convene/kernels';

// Weights are whole numbers of this fraction, which is fine enough to tell groups of 999 and 1,000 apart.
const WEIGHT_SCALE = 2 ** 24;
/** A price is a weighted sum of costs, divided by this so that it fits 32 bits. */
export const PRICE_DIVISOR = 2 ** 12;
// Where the kernels write in the record that describes a seating to them.
const TARGET_FIELD = 10;
const PARTNER_FIELD = 11;

/** Groups of fixed sizes, with every user's total cost to every group kept up to date, so a swap is priced at once. */
export class Seating {
  readonly groups: Lists;
  readonly groupOf: Int32Array;
  /** `sums[group * stride + user]` is the user's total cost to the group's members. */
  readonly sums: Int32Array;
  /** What a pair in each group counts for in the mean distance: 1 over a member's number of mates. */
  readonly weights: Int32Array;
  /** The address of the kernels' record of this seating. */
  readonly address: number;
  private readonly record: Int32Array;
  private readonly seatOf: Int32Array;
  // Reading `byteOffset` is slow enough to show in the search's profile.
  private readonly sumsAddress: number;
  private readonly cellsAddress: number;

  /** Every user is in one of the groups. `tied` is 1 for those who only move with their party. */
  constructor(
    readonly costs: CostMatrix,
    groups: readonly (readonly number[])[],
    readonly tied: Int32Array,
  ) {
    const { size, stride } = costs;
    const packed = packLists(groups);
    this.groups = { start: scratchCopy(packed.start), items: scratchCopy(packed.items) };
    this.groupOf = scratchInts(size);
    this.seatOf = new Int32Array(size);
    this.sums = scratchInts(groups.length * stride);
    this.weights = scratchCopy(groups.map((members) => Math.round(WEIGHT_SCALE / (members.length - 1))));
    const arrays = [costs.cells, this.sums, this.weights, this.groupOf, this.groups.start, this.groups.items, tied];
    this.record = scratchCopy([size, stride, groups.length, ...arrays.map((array) => array.byteOffset), 0, 0]);
    this.address = this.record.byteOffset;
    this.sumsAddress = this.sums.byteOffset;
    this.cellsAddress = costs.cells.byteOffset;
    for (let group = 0; group < groups.length; group++) {
      for (let seat = this.groups.start[group]; seat < this.groups.start[group + 1]; seat++) {
        const user = this.groups.items[seat];
        this.groupOf[user] = group;
        this.seatOf[user] = seat;
        simd.addRow(this.sumsAddress + 4 * group * stride, this.cellsAddress + 2 * user * stride, stride);
      }
    }
  }

  get groupCount(): number {
    return listCount(this.groups);
  }

  /** The group that the kernels last tried. */
  get target(): number {
    return this.record[TARGET_FIELD];
  }

  /** The best partner that they found in it. */
  get partner(): number {
    return this.record[PARTNER_FIELD];
  }

  sizeOf(group: number): number {
    return listLength(this.groups, group);
  }

  membersOf(group: number): Int32Array {
    return listAt(this.groups, group);
  }

  swap(a: number, b: number): void {
    const { groupOf, seatOf, sumsAddress, cellsAddress } = this;
    const { stride } = this.costs;
    const groupA = groupOf[a];
    const groupB = groupOf[b];
    const seatA = seatOf[a];
    simd.exchangeRows(
      sumsAddress + 4 * groupA * stride,
      sumsAddress + 4 * groupB * stride,
      cellsAddress + 2 * a * stride,
      cellsAddress + 2 * b * stride,
      stride,
    );
    groupOf[a] = groupB;
    groupOf[b] = groupA;
    seatOf[a] = seatOf[b];
    seatOf[b] = seatA;
    this.groups.items[seatOf[a]] = a;
    this.groups.items[seatOf[b]] = b;
  }

  /** Half the sum, over users, of their mean distance to their mates. A swap's price is in proportion to its change. */
  total(): number {
    let total = 0;
    for (let user = 0; user < this.costs.size; user++) {
      total += this.weights[this.groupOf[user]] * this.sums[this.groupOf[user] * this.costs.stride + user];
    }
    return total / 2 / WEIGHT_SCALE / this.costs.unit;
  }
}
