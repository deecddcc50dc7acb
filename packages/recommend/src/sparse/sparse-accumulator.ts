/**
 * Sums for a few of many items, at a cost that follows the few. Items get rows in the order in which they are first
 * touched, so that the sums lie close together in memory. Row 0 stays all zeros, and stands for any other item.
 */
export class SparseAccumulator {
  /** `items[1 .. count]` are the items touched. */
  readonly items: Int32Array;
  readonly sums: Float64Array;
  count = 0;
  private readonly rowOf: Int32Array;

  /** Each item has `width` sums, side by side. */
  constructor(
    itemCount: number,
    private readonly width = 1,
  ) {
    this.rowOf = new Int32Array(itemCount);
    this.items = new Int32Array(itemCount + 1);
    this.sums = new Float64Array((itemCount + 1) * width);
  }

  /** Where the item's sums start, for adding to them. */
  touch(item: number): number {
    let row = this.rowOf[item];
    if (row === 0) {
      row = ++this.count;
      this.rowOf[item] = row;
      this.items[row] = item;
    }
    return row * this.width;
  }

  /** Where the item's sums start, for reading them. */
  find(item: number): number {
    return this.rowOf[item] * this.width;
  }

  has(item: number): boolean {
    return this.rowOf[item] !== 0;
  }

  add(item: number, amount: number): void {
    this.sums[this.touch(item)] += amount;
  }

  get(item: number): number {
    return this.sums[this.find(item)];
  }

  touched(): Int32Array {
    return this.items.subarray(1, this.count + 1);
  }

  clear(): void {
    for (let row = 1; row <= this.count; row++) this.rowOf[this.items[row]] = 0;
    this.sums.fill(0, 0, (this.count + 1) * this.width);
    this.count = 0;
  }
}
