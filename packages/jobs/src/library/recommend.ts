import { type Control, type Table, toRows } from '@convene/core';
import {
  evaluatePeopleOptions,
  evaluatePlacesOptions,
  meetupsOptions,
  type Options,
  peopleOptions,
  placesOptions,
  type Settings,
} from '@convene/settings';
import * as judging from '../recommend/evaluate.ts';
import { type MeetupSummary, recommendMeetups } from '../recommend/meetups.ts';
import { recommend, type SuggestionSummary } from '../recommend/suggest-for-all.ts';
import { type Call, resolveCall } from './call.ts';

export type { Accuracy, Variety } from '@convene/recommend';
export type { Evaluation } from '../recommend/evaluate.ts';
export type { MeetupSummary, SuggestionSummary };

export type PlacesOptions = Call<typeof placesOptions>;
export type PeopleOptions = Call<typeof peopleOptions>;
export type MeetupsOptions = Call<typeof meetupsOptions>;
export type EvaluatePlacesOptions = Call<typeof evaluatePlacesOptions>;
export type EvaluatePeopleOptions = Call<typeof evaluatePeopleOptions>;

interface SuggestionRow {
  readonly user: string;
  readonly rank: number;
  readonly score: number;
  readonly reason: string;
}

interface VenueDetails {
  readonly name: string | null;
  readonly category: string | null;
}

export interface PlaceRow extends SuggestionRow, VenueDetails {
  readonly venue: string;
}

export interface PersonRow extends SuggestionRow {
  readonly person: string;
}

/** Rank 1 is the booking. A group with no venue has one row, which holds only its day and a note. */
export interface MeetupRow extends VenueDetails {
  readonly group: string;
  /** A weekday, or with `slot` the slot. Null if none is known. */
  readonly day: string | null;
  readonly rank: number | null;
  readonly venue: string | null;
  readonly score: number | null;
  readonly note: string | null;
  readonly reason: string | null;
  /** A round distance that covers the longest journey. */
  readonly journey_km: number | null;
}

export interface Recommended<Row, Summary = SuggestionSummary> {
  /** As in the command's output. */
  readonly rows: Row[];
  readonly summary: Summary;
}

async function call<Set extends Options, Result>(
  job: (settings: Settings<Set>, control: Control) => Promise<Result>,
  options: Set,
  given: object & Control,
): Promise<Result> {
  const { settings, control } = resolveCall(options, given);
  return job(settings, control);
}

function withRows<Row, Summary>({ table, summary }: { table: Table; summary: Summary }): Recommended<Row, Summary> {
  return { rows: toRows(table) as Row[], summary };
}

/** New outings for each user, best first. */
export async function places(options: PlacesOptions): Promise<Recommended<PlaceRow>> {
  return withRows(await call((settings, control) => recommend('places', settings, control), placesOptions, options));
}

/** New friends for each user, best first. */
export async function people(options: PeopleOptions): Promise<Recommended<PersonRow>> {
  return withRows(await call((settings, control) => recommend('people', settings, control), peopleOptions, options));
}

/** A table and alternatives for each group. `groups` takes a file, or the `rows` that `group` returns. */
export async function meetups(options: MeetupsOptions): Promise<Recommended<MeetupRow, MeetupSummary>> {
  return withRows(await call(recommendMeetups, meetupsOptions, options));
}

/** The accuracy of every method on each user's latest check-ins. */
export function evaluatePlaces(options: EvaluatePlacesOptions): Promise<judging.Evaluation> {
  return call(judging.evaluatePlaces, evaluatePlacesOptions, options);
}

/** The accuracy of every method on later or hidden friendships. */
export function evaluatePeople(options: EvaluatePeopleOptions): Promise<judging.Evaluation> {
  return call(judging.evaluatePeople, evaluatePeopleOptions, options);
}
