import { indexesByLabel, type Lists, listCount } from '@convene/core';

/** A sparse matrix by rows: `weights[at]` belongs to `items[at]`. */
export interface WeightedLists extends Lists {
  readonly weights: Float32Array;
}

/** Lists turned inside out. `source[at]` is where the same entry stands in the original `items`. */
export interface InvertedLists extends Lists {
  readonly source: Int32Array;
}

/** For each item, the lists that hold it, in rising order. */
export function invert(lists: Lists, itemCount: number): InvertedLists {
  const owner = new Int32Array(lists.items.length);
  for (let index = 0; index < listCount(lists); index++) owner.fill(index, lists.start[index], lists.start[index + 1]);
  const { start, items: source } = indexesByLabel(lists.items, itemCount);
  return { start, source, items: source.map((at) => owner[at]) };
}

/** Collects lists one after another, when their total length is not known beforehand. */
export class WeightedListsBuilder {
  private readonly start = [0];
  private items = new Int32Array(1024);
  private weights: Float32Array;
  private length = 0;

  /** Each item has `width` weights, side by side. */
  constructor(private readonly width = 1) {
    this.weights = new Float32Array(this.items.length * width);
  }

  /** Adds an item to the current list, with the weights that start at `weights[from]`. */
  addRow(item: number, weights: ArrayLike<number>, from: number): void {
    const at = this.claim(item) * this.width;
    for (let column = 0; column < this.width; column++) this.weights[at + column] = weights[from + column];
  }

  add(item: number, weight: number): void {
    const at = this.claim(item);
    this.weights[at] = weight;
  }

  endList(): void {
    this.start.push(this.length);
  }

  build(): WeightedLists {
    return {
      start: Int32Array.from(this.start),
      items: this.items.subarray(0, this.length),
      weights: this.weights.subarray(0, this.length * this.width),
    };
  }

  private claim(item: number): number {
    if (this.length === this.items.length) {
      const { items, weights } = this;
      this.items = new Int32Array(2 * items.length);
      this.items.set(items);
      this.weights = new Float32Array(2 * weights.length);
      this.weights.set(weights);
    }
    this.items[this.length] = item;
    return this.length++;
  }
}
