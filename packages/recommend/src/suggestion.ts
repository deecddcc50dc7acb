import { listLength } from '@convene/core';
import type { City } from './city/city.ts';
import type { Scored } from './sparse/top-k.ts';

/** A reason that rests on fewer people or venues than this could single one of them out. */
export const ANONYMITY_THRESHOLD = 3;

/** Why something is suggested. `reasonText` puts it into words. */
export enum Reason {
  Popular,
  PopularNearby,
  /** The detail is a public venue that the user has visited. */
  GoesWith,
  PopularWithFriends,
  NearOwnPlaces,
  /** The detail is a category. */
  LikedCategory,
  SimilarPeopleGo,
  /** The detail is a count. */
  CommonFriends,
  WiderCircle,
  SimilarHabits,
  Active,
}

/** To a user who has been to very few venues, any word of shared habits would say where the other has been. */
export function sharedHabits({ visits }: City, user: number): Reason {
  return listLength(visits, user) >= ANONYMITY_THRESHOLD ? Reason.SimilarHabits : Reason.Active;
}

/** A venue or a person, by number. Scores compare within one list only. */
export interface Suggestion extends Scored {
  readonly reason: Reason;
  readonly detail: number;
}

/** Answers for one user at a time, best first. */
export interface Suggester {
  suggest(user: number, top: number): Suggestion[];
}
