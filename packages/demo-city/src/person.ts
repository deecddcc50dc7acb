import type { Random } from '@convene/core';
import { bell, between, pick, pickPopular, pickWeighted } from './chance.ts';
import type { StreetMap } from './street-map.ts';
import type { Resident, Visit } from './tables.ts';
import type { Amenities, Directory, Venue } from './venues.ts';
import { HABITS, HOME, LANGUAGE_SHARES, LANGUAGES, TASTES, TEAMS } from './vocabulary.ts';

export interface Town {
  readonly map: StreetMap;
  readonly directory: Directory;
  /** By neighbourhood. */
  readonly amenities: readonly Amenities[];
}

/** What friends tend to have in common. */
interface Traits {
  readonly district: number;
  readonly taste: readonly number[];
  readonly habit: readonly number[];
  readonly language: string;
}

export interface Circle extends Traits {
  /** Where its members meet. */
  readonly haunts: readonly Venue[];
}

/** The chance that a member shares any one trait with their circle. */
const LIKENESS = 0.7;
const HAUNTS = 6;
const COMMUTER_SHARE = 0.6;
/** The share of people who ever check in at home. */
const HOMEBODY_SHARE = 0.35;
const MEDIAN_OUTINGS = 28;
const WORKDAYS = 5;
/** The odds that an outing leads to a haunt, back to an earlier venue, or somewhere new. */
const OUTING_ODDS = [2, 2.5, 5.5];
const [TO_HAUNT, TO_EARLIER] = [0, 1];
/** The odds that a new venue lies near home, in the next neighbourhood, near work, or towards the centre. */
const RANGE_ODDS = [6, 2, 1, 1];

function randomTraits({ amenities }: Town, random: Random): Traits {
  return {
    district: random.below(amenities.length),
    taste: pick(TASTES, random),
    habit: pick(HABITS, random),
    language: LANGUAGES[pickWeighted(LANGUAGE_SHARES, random)],
  };
}

function chooseVenue({ leisure }: Amenities, taste: readonly number[], random: Random): Venue {
  return pickPopular(leisure[pickWeighted(taste, random)], random);
}

export function formCircle(town: Town, random: Random): Circle {
  const traits = randomTraits(town, random);
  const haunts = Array.from({ length: HAUNTS }, () =>
    chooseVenue(town.amenities[traits.district], traits.taste, random),
  );
  return { ...traits, haunts };
}

export class Person implements Resident {
  readonly language: string;
  readonly team: string;
  readonly neighbourhood: string;
  readonly friends: number[] = [];
  private readonly town: Town;
  private readonly circle: Circle;
  private readonly traits: Traits;
  private readonly home: Venue | undefined;

  constructor(town: Town, circle: Circle, random: Random) {
    const own = randomTraits(town, random);
    const source = () => (random.fraction() < LIKENESS ? circle : own);
    this.town = town;
    this.circle = circle;
    this.language = source().language;
    this.traits = {
      district: source().district,
      taste: source().taste,
      habit: source().habit,
      language: this.language,
    };
    this.team = pick(TEAMS, random);
    const neighbourhood = town.map.neighbourhoods[this.traits.district];
    this.neighbourhood = neighbourhood.name;
    if (random.fraction() < HOMEBODY_SHARE) this.home = town.directory.open(HOME, town.map.onStreet(neighbourhood));
  }

  visits(random: Random): Visit[] {
    const work = pickPopular(this.town.amenities, random);
    const visits = this.outings(work, random);
    const routine = (venue: Venue, dayCount: number) => {
      for (let left = 1 + random.below(Math.ceil(visits.length / 8)); left > 0; left--) {
        visits.push({ venue, weekday: random.below(dayCount) });
      }
    };
    if (random.fraction() < COMMUTER_SHARE) {
      routine(pickPopular(work.offices, random), WORKDAYS);
      routine(pick(this.town.amenities[this.traits.district].stops, random), WORKDAYS);
    }
    if (this.home) routine(this.home, 7);
    return visits;
  }

  private outings(work: Amenities, random: Random): Visit[] {
    const { amenities, map } = this.town;
    const { district } = this.traits;
    const personal = (weights: readonly number[]) => weights.map((weight) => weight * between(0.5, 1.5, random));
    const taste = personal(this.traits.taste);
    const habit = personal(this.traits.habit);
    const nextDoor = amenities[pick(map.neighbourhoods[district].adjoining, random)];
    const range = [amenities[district], nextDoor, work, pickPopular(amenities, random)];
    const visits: Visit[] = [];
    for (let left = Math.ceil(MEDIAN_OUTINGS * 1.8 ** bell(random)); left > 0; left--) {
      const outing = pickWeighted(OUTING_ODDS, random);
      const weekday = pickWeighted(outing === TO_HAUNT ? this.circle.habit : habit, random);
      if (outing === TO_HAUNT) visits.push({ venue: pick(this.circle.haunts, random), weekday });
      else if (outing === TO_EARLIER && visits.length > 0) visits.push({ venue: pick(visits, random).venue, weekday });
      else visits.push({ venue: chooseVenue(range[pickWeighted(RANGE_ODDS, random)], taste, random), weekday });
    }
    return visits;
  }
}
