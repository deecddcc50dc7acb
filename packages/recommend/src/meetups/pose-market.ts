import { Answers, type MemberLists, packLists, plainText, type VenueNetwork } from '@convene/core';
import type { MeetupSettings } from '@convene/settings';
import { counterCategories } from '../city/category-kinds.ts';
import type { City } from '../city/city.ts';
import { positionsOf } from '../city/positions.ts';
import { isSmall } from '../places/place-signals.ts';
import { agreementOn } from './agreements.ts';
import type { MarketTerms } from './market.ts';
import { type Spot, spotsOf } from './spots.ts';
import { bySlot, byWeekday } from './timetable.ts';
import { noteUnknownTags } from './unknown-tags.ts';

/** People check in at a fast-food counter far more often than they would choose to meet there. */
const COUNTER_WEIGHT = 0.2;
const SHORTLIST = 40;
const SMALL_CITY_SHORTLIST = 100;

export interface PosedMarket {
  readonly spots: readonly Spot[];
  readonly terms: MarketTerms;
  readonly notes: readonly string[];
}

/** Turns the input and the settings into terms. `days` is a mask of the weekdays that `--day` names, or 0. */
export function poseMarket(
  { network, city }: { readonly network: VenueNetwork; readonly city: City },
  memberLists: MemberLists,
  settings: MeetupSettings,
  days: number,
): PosedMarket {
  const notes: string[] = [];
  const groups = memberLists.map((members) => [...members].sort((a, b) => a - b));
  const members = packLists(groups);
  const spots = spotsOf(network, city, settings, notes);
  const answers = new Answers(network.roster, network.userIds, members.items, notes);
  const listed = spots.flatMap(({ listing }) => listing ?? []);
  const agreements = settings.same.flatMap((name) => {
    const column = answers.tags('--same', name);
    const header = plainText(column.name);
    if (!network.listings?.columns.includes(header)) {
      if (network.listings) notes.push(`--same ${name} does not limit the venues, since --venues has no such column.`);
      return [];
    }
    const cells = listed.map((listing) => listing.cells[header] ?? '');
    notes.push(...noteUnknownTags(cells, column));
    return agreementOn(column, groups, spots);
  });
  const slots = settings.slot === undefined ? undefined : answers.tags('--slot', settings.slot);
  const timetable = slots ? bySlot(city, groups, spots, days, slots) : byWeekday(city, groups, spots, days);
  if (slots)
    notes.push(
      ...noteUnknownTags(
        listed.map((listing) => listing.slots),
        slots,
      ),
    );
  const degrees = (axis: 'lat' | 'lon'): Float64Array => Float64Array.from(spots, (spot) => spot[axis]);
  const column = (key: 'venue' | 'category' | 'tables'): Int32Array => Int32Array.from(spots, (spot) => spot[key]);
  const isCounter = network.listings?.arePartners ? [] : counterCategories(network.categories);
  const terms = {
    members,
    housed: packLists(groups.map((group) => group.filter((member) => !Number.isNaN(city.homes.lat[member])))),
    homes: city.homes,
    spots: {
      ...positionsOf({ lat: degrees('lat'), lon: degrees('lon') }),
      venue: column('venue'),
      category: column('category'),
      tables: column('tables'),
      isSensitive: Uint8Array.from(spots, ({ isSensitive }) => Number(isSensitive)),
      weight: Float32Array.from(spots, ({ category }) => (isCounter[category] ? COUNTER_WEIGHT : 1)),
    },
    timetable,
    agreements,
    maxKm: settings.maxKm === 'none' ? Number.POSITIVE_INFINITY : settings.maxKm,
    shortlistLength: isSmall(city) ? SMALL_CITY_SHORTLIST : SHORTLIST,
  };
  return { spots, terms, notes };
}
