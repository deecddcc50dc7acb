import type { Categories } from '@convene/core';

/**
 * The category tree of DCC, under one root, with the edge weights of Equations 3 to 6. For a tree of any depth:
 * a category with no visited child is a "small" one, and every other takes the mean weight of its visited children.
 */
export class WeightedTree {
  /** The weight of the edge from each category up to its parent. 0 for a category that nobody has visited. */
  readonly edgeWeight: Float64Array;
  /** The weight of the edge from a venue up to its category. */
  readonly venueWeight: number;
  private readonly parent: Int32Array;

  /** `checkins` counts those made in each category itself, not below it. */
  constructor({ parent }: Categories, checkins: ArrayLike<number>) {
    this.parent = parent;
    this.edgeWeight = new Float64Array(parent.length);
    const childWeights = new Float64Array(parent.length);
    const childCount = new Int32Array(parent.length);
    let lightest = 1;
    for (let node = parent.length - 1; node >= 0; node--) {
      if (childCount[node] > 0) this.edgeWeight[node] = childWeights[node] / childCount[node];
      else if (checkins[node] > 0) this.edgeWeight[node] = 1 / (1 + Math.log10(checkins[node]));
      else continue;
      lightest = Math.min(lightest, this.edgeWeight[node]);
      if (parent[node] < 0) continue;
      childWeights[parent[node]] += this.edgeWeight[node];
      childCount[parent[node]]++;
    }
    this.venueWeight = lightest / 2;
  }

  /** Equation 7, for two venues of these categories. A venue of category -1 hangs from the root. */
  similarity(first: number, second: number): number {
    let path = 2 * this.venueWeight;
    // A parent has a lower number than its children, so the higher of the two is never the common ancestor.
    for (let a = first, b = second; a !== b; ) {
      path += this.edgeWeight[Math.max(a, b)];
      if (a > b) a = this.parent[a];
      else b = this.parent[b];
    }
    return 1 / path;
  }
}
