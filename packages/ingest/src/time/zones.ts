import { createRequire } from 'node:module';
import { UNITS_PER_DEGREE } from '@convene/core';
import { MS_PER_DAY, MS_PER_MINUTE } from './calendar.ts';
import { offsetMinutes } from './stamp.ts';

/** No zone has changed its clocks and changed them back within this time. */
const SPAN_MS = 4 * MS_PER_DAY;
const CHANGE_STEP_MS = 15 * MS_PER_MINUTE;
const PLACE_CACHE_BITS = 16;

/** A time zone, which asks the system only once for each span of days. */
export class Zone {
  private readonly format: Intl.DateTimeFormat;
  private readonly spans = new Map<number, number>();
  private readonly steps = new Map<number, number>();

  /** Throws a RangeError for an unknown name. */
  constructor(readonly name: string) {
    this.format = new Intl.DateTimeFormat('en-US', { timeZone: name, timeZoneName: 'longOffset' });
  }

  /** Minutes ahead of UTC at an instant. */
  offsetAt(utcMs: number): number {
    const span = Math.floor(utcMs / SPAN_MS) | 0;
    let offset = this.spans.get(span);
    if (offset === undefined) {
      const atStart = this.offsetAtStep(span * SPAN_MS);
      offset = atStart === this.offsetAtStep((span + 1) * SPAN_MS) ? atStart : Number.NaN;
      this.spans.set(span, offset);
    }
    return Number.isNaN(offset) ? this.offsetAtStep(utcMs) : offset;
  }

  private offsetAtStep(utcMs: number): number {
    const step = Math.floor(utcMs / CHANGE_STEP_MS);
    let offset = this.steps.get(step);
    if (offset === undefined) {
      const written = /[+−-]\d\d:\d\d/.exec(this.format.format(step * CHANGE_STEP_MS))?.[0] ?? '0';
      offset = offsetMinutes(written.replace('−', '-'));
      this.steps.set(step, offset);
    }
    return offset;
  }
}

/** Finds zones by name or by position. */
export class Zones {
  readonly all: Zone[] = [];
  private readonly numbers = new Map<string, number>();
  private lookUp?: (lat: number, lon: number) => string;
  /** Recent places, each as its latitude, its longitude and its zone's number. 0,0 is never a place. */
  private readonly places = new Int32Array(3 << PLACE_CACHE_BITS);

  /** An index into `all`. Throws a RangeError for an unknown name. */
  numberOf(name: string): number {
    if (!this.numbers.has(name)) this.numbers.set(name, this.all.push(new Zone(name)) - 1);
    return this.numbers.get(name) as number;
  }

  /** Takes `UNITS_PER_DEGREE`. */
  numberAt(lat: number, lon: number): number {
    const { places } = this;
    const slot = 3 * (Math.imul(lat ^ Math.imul(lon, 0x85ebca6b), 0x9e3779b1) >>> (32 - PLACE_CACHE_BITS));
    if (places[slot] !== lat || places[slot + 1] !== lon) {
      // Loaded only for input that has UTC stamps.
      this.lookUp ??= createRequire(import.meta.url)('@photostructure/tz-lookup') as NonNullable<Zones['lookUp']>;
      places[slot] = lat;
      places[slot + 1] = lon;
      places[slot + 2] = this.numberOf(this.lookUp(lat / UNITS_PER_DEGREE, lon / UNITS_PER_DEGREE));
    }
    return places[slot + 2];
  }
}
