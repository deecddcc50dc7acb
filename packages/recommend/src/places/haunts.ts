import type { City } from '../city/city.ts';
import { roughLog } from '../ranker/rough-log.ts';
import type { Scored } from '../sparse/top-k.ts';

/** An anchor is x, y and z, and then its weight in each of these senses. */
const Weight = { recent: 3, frequent: 4, outing: 5, uncommon: 6 } as const;
const ANCHOR_WIDTH = 7;
const MOST_ANCHORS = 40;

export const NEARNESS_WIDTH = 8;
/** At these distances, an anchor counts half. */
export const BLOCK_KM = 0.2;
const WALK_KM = 0.55;
export const DISTRICT_KM = 1.5;
/** Stands for a distance that is unknown. */
const UNKNOWN_KM = 5;
/** Added before taking logarithms, so that 0 lies just below the smallest amounts that matter. */
const LEAST_NEARNESS = 0.001;
const LEAST_SQUARED_KM = 0.01;

/** Where one user goes. `focus` moves it to another user. */
export class Haunts {
  /** The weightiest first. It starts with NaN if no position is known. */
  readonly anchors = new Float64Array(ANCHOR_WIDTH * MOST_ANCHORS);
  private count = 0;
  /** The anchor with the most check-ins. */
  private main = 0;

  constructor(private readonly city: City) {}

  /** `sources` are positions in `visits`, the most recent first. Without any, the user's home is the one anchor. */
  focus(user: number, sources: readonly Scored[]): void {
    const { venues, visits, homes } = this.city;
    const { anchors } = this;
    this.count = 0;
    this.main = 0;
    anchors[0] = Number.NaN;
    for (const { item: visit, score } of sources) {
      const venue = visits.items[visit];
      const uncommon = score / Math.sqrt(venues.visitors[venue]);
      this.add(venues.points, venue, [score, Math.sqrt(visits.checkins[visit]), venues.isTarget[venue], uncommon]);
    }
    if (this.count === 0) this.add(homes.points, user, [1, 1, 0, 0]);
    for (const weight of [Weight.frequent, Weight.outing]) {
      let total = 0;
      for (let anchor = 0; anchor < this.count; anchor++) total += anchors[anchor * ANCHOR_WIDTH + weight];
      for (let anchor = 0; anchor < this.count; anchor++) anchors[anchor * ANCHOR_WIDTH + weight] /= total || 1;
    }
  }

  /** Writes `NEARNESS_WIDTH` features. */
  writeNearness(venue: number, out: Float32Array, from: number): void {
    const { anchors } = this;
    const { points } = this.city.venues;
    const x = points[3 * venue];
    const y = points[3 * venue + 1];
    const z = points[3 * venue + 2];
    const count = Number.isNaN(x) ? 0 : this.count;
    let block = 0;
    let district = 0;
    let frequent = 0;
    let outings = 0;
    let uncommon = 0;
    let nearest = count === 0 ? UNKNOWN_KM ** 2 : Number.POSITIVE_INFINITY;
    let squared = nearest;
    let fromMain = nearest;
    // Backwards, so that `squared` ends as the distance to the weightiest anchor.
    for (let at = ANCHOR_WIDTH * (count - 1); at >= 0; at -= ANCHOR_WIDTH) {
      squared = (anchors[at] - x) ** 2 + (anchors[at + 1] - y) ** 2 + (anchors[at + 2] - z) ** 2;
      const walk = WALK_KM ** 2 / (WALK_KM ** 2 + squared);
      block += anchors[at + Weight.recent] / (BLOCK_KM ** 2 + squared);
      district += anchors[at + Weight.recent] / (DISTRICT_KM ** 2 + squared);
      frequent += anchors[at + Weight.frequent] * walk;
      outings += anchors[at + Weight.outing] * walk;
      uncommon += anchors[at + Weight.uncommon] * walk;
      if (squared < nearest) nearest = squared;
      if (at === this.main) fromMain = squared;
    }
    let at = from;
    out[at++] = roughLog(LEAST_NEARNESS + block * BLOCK_KM ** 2);
    out[at++] = roughLog(LEAST_NEARNESS + district * DISTRICT_KM ** 2);
    out[at++] = roughLog(LEAST_NEARNESS + frequent);
    out[at++] = roughLog(LEAST_NEARNESS + outings);
    out[at++] = roughLog(LEAST_NEARNESS / 10 + uncommon);
    out[at++] = roughLog(LEAST_SQUARED_KM / 10 + nearest);
    out[at++] = roughLog(LEAST_SQUARED_KM + squared);
    out[at] = roughLog(BLOCK_KM ** 2 + fromMain);
  }

  private add(points: Float64Array, index: number, weights: readonly number[]): void {
    const { anchors } = this;
    if (this.count === MOST_ANCHORS || Number.isNaN(points[3 * index])) return;
    const at = ANCHOR_WIDTH * this.count++;
    for (let axis = 0; axis < 3; axis++) anchors[at + axis] = points[3 * index + axis];
    for (let sense = 0; sense < weights.length; sense++) anchors[at + Weight.recent + sense] = weights[sense];
    if (anchors[at + Weight.frequent] > anchors[this.main + Weight.frequent]) this.main = at;
  }
}
