import type { Spill } from '@convene/tables';
import type { Tally } from '../network/checkin-reader.ts';
import type { Parcels } from './parcels.ts';

/** Keeps the parcels of all blocks on disk, and hands them out by bucket. */
export class Depot {
  /** For each block, the categories that it used, as codes of the run's own reader. */
  readonly codes: Int32Array[] = [];
  readonly tally: Tally = { used: 0, withoutPosition: 0, withUnknownVenue: 0, usable: 0, outOfRange: 0 };
  private readonly places: { first: number; start: Int32Array }[] = [];

  constructor(
    private readonly spill: Spill,
    readonly buckets: number,
  ) {}

  /** Blocks may come in any order. */
  store(block: number, { bytes, start }: Parcels, codes: Int32Array): void {
    this.places[block] = { first: this.spill.add(bytes), start };
    this.codes[block] = codes;
  }

  count(tally: Tally): void {
    for (const name of Object.keys(tally) as (keyof Tally)[]) this.tally[name] += tally[name];
  }

  /** The bucket's parcel of each block. */
  parcelsOf(bucket: number): Parcels {
    const start = new Int32Array(this.places.length + 1);
    for (const [block, place] of this.places.entries())
      start[block + 1] = start[block] + place.start[bucket + 1] - place.start[bucket];
    const bytes = new Uint8Array(start[this.places.length]);
    for (const [block, place] of this.places.entries())
      this.spill.readInto(bytes.subarray(start[block], start[block + 1]), place.first + place.start[bucket]);
    return { bytes, start };
  }
}
