export interface Scored {
  readonly item: number;
  readonly score: number;
}

/** Keeps the highest scores of those offered, in a heap with the worst on top. The lower item wins a tie. */
export class TopK {
  private readonly items: Int32Array;
  private readonly scores: Float64Array;
  private count = 0;

  constructor(private readonly limit: number) {
    this.items = new Int32Array(limit);
    this.scores = new Float64Array(limit);
  }

  offer(item: number, score: number): void {
    if (this.count < this.limit) {
      this.items[this.count] = item;
      this.scores[this.count++] = score;
      if (this.count === this.limit) this.makeHeap();
    } else if (this.isWorse(0, item, score)) this.sink(0, item, score);
  }

  /** Whether a score this low would be turned away, so that the caller need not refine it. */
  refuses(score: number): boolean {
    return this.count === this.limit && score < this.scores[0];
  }

  /** What was kept, in no useful order, as a view that the next offer spoils. Starts afresh. */
  takeItems(): Int32Array {
    const kept = this.items.subarray(0, this.count);
    this.count = 0;
    return kept;
  }

  /** What was kept, best first. Starts afresh. */
  takeRanked(): Scored[] {
    if (this.count < this.limit) this.makeHeap();
    const ranked = new Array<Scored>(this.count);
    while (this.count > 0) {
      const last = --this.count;
      ranked[last] = { item: this.items[0], score: this.scores[0] };
      this.sink(0, this.items[last], this.scores[last]);
    }
    return ranked;
  }

  private makeHeap(): void {
    for (let at = (this.count >> 1) - 1; at >= 0; at--) this.sink(at, this.items[at], this.scores[at]);
  }

  private isWorse(at: number, item: number, score: number): boolean {
    return this.scores[at] < score || (this.scores[at] === score && this.items[at] > item);
  }

  private sink(from: number, item: number, score: number): void {
    const { items, scores, count } = this;
    let at = from;
    for (let child = 2 * at + 1; child < count; child = 2 * at + 1) {
      if (child + 1 < count && this.isWorse(child + 1, items[child], scores[child])) child++;
      if (!this.isWorse(child, item, score)) break;
      items[at] = items[child];
      scores[at] = scores[child];
      at = child;
    }
    items[at] = item;
    scores[at] = score;
  }
}
