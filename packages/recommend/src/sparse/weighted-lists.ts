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

/** Collects lists one after another, when only a bound on their total length is known. */
export class WeightedListsBuilder {
  private readonly start = [0];
  private readonly items: Int32Array;
  private readonly weights: Float32Array;
  private length = 0;

  /** Each item has `width` weights, side by side. Capacity that stays unused is never touched, and takes no memory. */
  constructor(
    capacity: number,
    private readonly width = 1,
  ) {
    this.items = new Int32Array(capacity);
    this.weights = new Float32Array(capacity * width);
  }

  /** Adds an item to the current list, with the weights that start at `weights[from]`. */
  add(item: number, weights: Float64Array, from: number): void {
    const at = this.length * this.width;
    for (let column = 0; column < this.width; column++) this.weights[at + column] = weights[from + column];
    this.items[this.length++] = item;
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
}
