import { countEach, listAt, listLength, roundKmUp, sequence } from '@convene/core';
import { TopK } from '../sparse/top-k.ts';
import { Appeal, type Offers } from './appraiser.ts';
import { Market } from './market.ts';
import type { PosedMarket } from './pose-market.ts';
import { SCORE_UNIT, Seating } from './seating.ts';
import { UNSEATED } from './shortest-chains.ts';
import { SpotFinder } from './spot-finder.ts';
import type { Spot } from './spots.ts';
import { Opening } from './timetable.ts';

/** Why a group has no table. */
export const HINDRANCES = {
  strangers: 'No member is in the input',
  noTime: 'The members share no slot on a day that may be booked',
  noPlace: 'No member has a known place',
  outOfReach: "No suitable venue is within everyone's reach",
  closed: 'No suitable venue is open when the group can meet',
  full: 'Every suitable table is taken',
} as const;

export interface BookedVenue {
  readonly spot: Spot;
  readonly score: number;
  readonly reason: string;
  /** A round distance that covers the longest journey, if any is known. */
  readonly journeyKm: number | null;
  /** Whether nobody has checked in there on this weekday. */
  readonly isUnseen: boolean;
}

export interface Booking {
  /** The name of the weekday or the slot, and its weekday or -1. Without a table, the time that would suit best. */
  readonly time: string | null;
  readonly weekday: number;
  readonly members: number;
  /** How many members are not free then. */
  readonly absent: number;
  /** The booking, and then alternatives that still have a table at that time. */
  readonly venues: readonly BookedVenue[];
  readonly hindrance?: keyof typeof HINDRANCES;
}

function reasonFor(appeal: Appeal, { path, listing }: Spot): string {
  if (appeal === Appeal.MembersGo) return 'Several members have been here';
  if (appeal === Appeal.LikedKind) return `A kind of place that several members go to: ${path?.split(' > ').at(-1)}`;
  if (appeal === Appeal.SimilarPeopleGo) return "Popular with people who share the group's tastes";
  return (listing?.tables ?? 0) > 0 ? "A partner within the group's reach" : "Within the group's reach";
}

function hindranceOf(market: Market, finder: SpotFinder, group: number, offerCount: number): Booking['hindrance'] {
  if (listLength(market.terms.members, group) === 0) return 'strangers';
  if (listLength(market.terms.timetable.wishes, group) === 0) return 'noTime';
  if (offerCount > 0) return 'full';
  if (!market.isLocated(group)) return 'noPlace';
  return finder.fitting(group, 1).length > 0 ? 'closed' : 'outOfReach';
}

/** Books all groups together, and gives each up to `top` venues. */
export function book({ spots, terms }: PosedMarket, offers: readonly Offers[], top: number): Booking[] {
  const market = new Market(terms);
  const seating = new Seating(market, offers);
  const finder = new SpotFinder(market, sequence(market.spotCount));
  const taken = countEach(seating.sittingOf);
  const { names, weekdays, wishes, absent } = terms.timetable;
  const alternatives = new TopK(top);

  function venuesOf(group: number, wish: number, booked: number): BookedVenue[] {
    const { spots: offered, scores, appeals } = seating.offers[group];
    const opening = (at: number): Opening => market.opening(group, wish, offered[at]);
    for (const [at, spot] of offered.entries()) {
      const hasTable = (taken.get(spot * market.timeCount + wishes.items[wish]) ?? 0) < spots[spot].tables;
      if (spot === booked) alternatives.offer(at, Number.POSITIVE_INFINITY);
      else if (hasTable && opening(at) >= Opening.Likely) alternatives.offer(at, scores[at]);
    }
    return alternatives.takeRanked().map(({ item: at }) => ({
      spot: spots[offered[at]],
      score: scores[at] / SCORE_UNIT,
      reason: reasonFor(appeals[at], spots[offered[at]]),
      journeyKm: roundKmUp(market.journeyKm(group, offered[at])) ?? null,
      isUnseen: opening(at) === Opening.Unseen,
    }));
  }

  return Array.from(seating.sittingOf, (sitting, group) => {
    const times = listAt(wishes, group);
    const rank = sitting === UNSEATED ? 0 : times.indexOf(sitting % market.timeCount);
    const wish = wishes.start[group] + rank;
    const members = listLength(terms.members, group);
    const when =
      times.length === 0 || members === 0
        ? { members, time: null, weekday: -1, absent: 0 }
        : { members, time: names[times[rank]], weekday: weekdays[times[rank]], absent: absent[wish] };
    if (sitting !== UNSEATED) return { ...when, venues: venuesOf(group, wish, Math.floor(sitting / market.timeCount)) };
    return { ...when, venues: [], hindrance: hindranceOf(market, finder, group, offers[group].spots.length) };
  });
}
