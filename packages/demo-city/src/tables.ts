import { type Cell, deriveSeed, InputError, Random, type Table } from '@convene/core';
import { between } from './chance.ts';
import { SIGN_UP_COLUMNS, signUps } from './sign-ups.ts';
import { UTC_OFFSET } from './street-map.ts';
import type { Venue } from './venues.ts';

/** Rows are made as they are read, and can be read again. */
export interface CityTables {
  /** user, venue, time, lat, lon, category */
  readonly checkins: Table;
  /** user, friend; each friendship once */
  readonly friends: Table;
  /** venue, name, lat, lon, category */
  readonly venues: Table;
  /** user, language, team, neighbourhood, and the answers of a sign-up form */
  readonly users: Table;
}

export interface Visit {
  readonly venue: Venue;
  /** 0 is Monday. */
  readonly weekday: number;
}

export interface Resident {
  readonly language: string;
  readonly team: string;
  readonly neighbourhood: string;
  /** Numbers of other residents. A friendship stands with only one of the two. */
  readonly friends: readonly number[];
  /** In any order: each is given a week and a time of day. */
  visits(random: Random): Visit[];
}

const WEEKS = 20;
const MINUTES_PER_DAY = 24 * 60;
const FIRST_MONDAY = Date.UTC(2025, 2, 3);
const DATES = Array.from({ length: 7 * WEEKS }, (_, day) =>
  new Date(FIRST_MONDAY + day * MINUTES_PER_DAY * 60_000).toISOString().slice(0, 10),
);
const MOST_USERS = 1_000_000;
const NUMBER_COLUMNS = new Set(['lat', 'lon']);

/** Each resident's id. They are dealt at random, so that an id tells nothing about its owner. */
export function dealUserIds(count: number, random: Random): string[] {
  if (!Number.isInteger(count) || count < 1 || count > MOST_USERS) {
    throw new InputError(`A generated city needs a whole number of users from 1 to ${MOST_USERS}, not ${count}.`);
  }
  const digits = Math.max(4, String(count).length);
  return random.shuffle(Array.from({ length: count }, (_, index) => `u${String(index + 1).padStart(digits, '0')}`));
}

export function cityTables(ids: string[], residents: Resident[], venues: Venue[], seed: number): CityTables {
  const inIdOrder = new Int32Array(ids.length);
  for (const [resident, id] of ids.entries()) inIdOrder[Number(id.slice(1)) - 1] = resident;
  return {
    checkins: lazyTable(['user', 'venue', 'time', 'lat', 'lon', 'category'], function* () {
      for (const resident of inIdOrder) {
        const random = new Random(deriveSeed(seed, resident));
        const diary = residents[resident].visits(random).map((visit) => schedule(visit, random));
        for (const { venue, minute } of diary.sort((a, b) => a.minute - b.minute)) {
          yield [ids[resident], venue.id, localTime(minute), venue.lat, venue.lon, venue.category];
        }
      }
    }),
    friends: lazyTable(['user', 'friend'], function* () {
      for (const resident of inIdOrder)
        for (const friend of residents[resident].friends) yield [ids[resident], ids[friend]];
    }),
    venues: lazyTable(['venue', 'name', 'lat', 'lon', 'category'], function* () {
      for (const { id, name, lat, lon, category } of venues) yield [id, name, lat, lon, category];
    }),
    users: lazyTable(['user', 'language', 'team', 'neighbourhood', ...SIGN_UP_COLUMNS], function* () {
      const answers = signUps(residents, seed);
      for (const resident of inIdOrder) {
        const { language, team, neighbourhood } = residents[resident];
        yield [ids[resident], language, team, neighbourhood, ...answers[resident]];
      }
    }),
  };
}

function lazyTable(names: string[], rows: () => Iterator<Cell[]>): Table {
  return {
    columns: names.map((name) => ({ name, type: NUMBER_COLUMNS.has(name) ? 'number' : 'text' })),
    rows: { [Symbol.iterator]: rows },
  };
}

/** `minute` counts from the start of the first day. */
function schedule({ venue, weekday }: Visit, random: Random): { venue: Venue; minute: number } {
  const day = 7 * random.below(WEEKS) + weekday;
  const [opens, closes] = venue.kind.hours;
  return { venue, minute: day * MINUTES_PER_DAY + Math.floor(60 * between(opens, closes, random)) };
}

function localTime(minute: number): string {
  const twoDigits = (value: number) => String(value).padStart(2, '0');
  const date = DATES[Math.floor(minute / MINUTES_PER_DAY)];
  return `${date}T${twoDigits(Math.floor(minute / 60) % 24)}:${twoDigits(minute % 60)}:00${UTC_OFFSET}`;
}
