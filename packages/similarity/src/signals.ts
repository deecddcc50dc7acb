import { EARTH_RADIUS_KM, InputError, kmBetween, type Network, toPoints } from '@convene/core';
import { estimateHomes, type Homes } from './homes.ts';
import { Cosines, dayProfiles, type Idf, tasteProfiles } from './profiles.ts';
import { Social, type SocialSettings } from './social.ts';

export const SIGNALS = ['preference', 'social', 'spatial', 'days'] as const;
export type Signal = (typeof SIGNALS)[number];
export type BySignal = Record<Signal, number>;

export interface SignalSettings extends SocialSettings {
  readonly categoryLevel: number;
  readonly idf: Idf;
  readonly homeCell: number;
}

export const FARTHEST_KM = Math.PI * EARTH_RADIUS_KM;
const FARTHEST_LOG = Math.log1p(FARTHEST_KM);

export function bySignal(valueFor: (signal: Signal) => number): BySignal {
  return Object.fromEntries(SIGNALS.map((signal) => [signal, valueFor(signal)])) as BySignal;
}

/** In the usual order. */
export function signalsExcept(missing: readonly Signal[]): Signal[] {
  return SIGNALS.filter((signal) => !missing.includes(signal));
}

/** The four similarities of any two users, each from 0 to 1. They do not depend on the weights. */
export class Signals {
  readonly size: number;
  readonly tastes: Cosines;
  readonly days: Cosines;
  readonly social: Social;
  readonly homes: Homes;
  /** The homes, as `toPoints` gives them. */
  readonly points: Float64Array;
  /** Signals that nobody who takes part has. */
  readonly missing: readonly Signal[];

  constructor(network: Network, takesPart: Uint8Array, settings: SignalSettings) {
    const { start } = network.checkins;
    const counted = takesPart.map((taking, user) => (taking && start[user + 1] > start[user] ? 1 : 0));
    this.size = takesPart.length;
    this.tastes = new Cosines(tasteProfiles(network, settings.categoryLevel, counted, settings.idf));
    this.days = new Cosines(dayProfiles(network, counted, settings.idf));
    this.social = new Social(network, settings);
    this.homes = estimateHomes(network, settings.homeCell);
    this.points = toPoints(this.homes.lat, this.homes.lon);

    const listed = (starts: Int32Array) => (user: number) => starts[user + 1] > starts[user];
    const has: Record<Signal, (user: number) => boolean> = {
      preference: listed(this.tastes.profiles.start),
      social: listed(network.friends.start),
      spatial: (user) => !Number.isNaN(this.homes.lat[user]),
      days: listed(this.days.profiles.start),
    };
    this.missing = SIGNALS.filter((signal) => !takesPart.some((taking, user) => taking && has[signal](user)));
  }

  nearness(user: number, other: number): number {
    const km = kmBetween(this.points, user, other);
    return Number.isNaN(km) ? 0 : 1 - Math.log(1 + km) / FARTHEST_LOG;
  }

  /** Quickest when successive calls have the same `user`. */
  between(user: number, other: number): BySignal {
    return {
      preference: this.tastes.between(user, other),
      social: this.social.between(user, other),
      spatial: this.nearness(user, other),
      days: this.days.between(user, other),
    };
  }

  /** Scales the weights to sum to 1. A missing signal gives its weight to the others, in proportion. */
  shareOut(asked: BySignal): BySignal {
    // With nothing known about anyone, every grouping is as good as any other, whatever the weights.
    const ignored = this.missing.length < SIGNALS.length ? this.missing : [];
    const kept = bySignal((signal) => (ignored.includes(signal) ? 0 : asked[signal]));
    const total = SIGNALS.reduce((sum, signal) => sum + kept[signal], 0);
    if (total === 0) {
      throw new InputError(`--weights counts only signals that the input lacks (${this.missing.join(', ')}).`);
    }
    return bySignal((signal) => kept[signal] / total);
  }
}

export function weigh(values: BySignal, weights: BySignal): number {
  return (
    weights.preference * values.preference +
    weights.social * values.social +
    weights.spatial * values.spatial +
    weights.days * values.days
  );
}
