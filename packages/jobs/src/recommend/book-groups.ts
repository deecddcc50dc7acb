import { InputError, type MemberLists, type VenueNetwork } from '@convene/core';
import { readFreeDays } from '@convene/ingest';
import { type Booking, book, poseMarket } from '@convene/recommend';
import type { MeetupSettings } from '@convene/settings';
import type { RunningModel } from './running-model.ts';

/** A mask of the weekdays that `--day` names, or 0 for any. */
function daysNamed(typed: readonly string[]): number {
  return typed.reduce((all, text) => {
    const mask = readFreeDays(text);
    if (mask) return all | mask;
    throw new InputError(`--day must name weekdays, such as Fri, Mon-Thu or weekends; got ${JSON.stringify(text)}.`);
  }, 0);
}

/** Bad settings are refused before the model is fitted. */
export async function bookGroups(
  network: VenueNetwork,
  model: RunningModel,
  groups: MemberLists,
  settings: MeetupSettings,
): Promise<{ bookings: Booking[]; notes: readonly string[] }> {
  const market = poseMarket({ network, city: model.fitted.city }, groups, settings, daysNamed(settings.day));
  const offers = await model.appraise(market.terms, settings.meetupRule);
  return { bookings: book(market, offers, settings.top), notes: market.notes };
}
