// What the user should hear about input that could be read, but may not be what they meant.
import { type Census, examples, shownWords } from '@convene/core';
import { otherColumns } from '../columns/layout.ts';
import type { InputTable } from '../tables/input-table.ts';
import type { Tally } from './checkin-reader.ts';

export function noteCheckins(table: InputTable<string>, tally: Tally, network: Census): string[] {
  const notes: string[] = [];
  const { used: count } = tally;
  const lacking = [
    !table.has('time') && !table.has('date') && 'time',
    tally.withoutPosition === count && !table.has('lat') && 'position',
    network.categories.names.length === 0 && !table.has('category') && 'category',
    !table.has('venue') && !table.has('name') && 'venue',
  ].filter(Boolean);
  const unused = table.files.flatMap(({ layout }) => otherColumns(layout).map(({ name }) => name));
  if (count > 0 && lacking.length > 0 && unused.length > 0) {
    notes.push(
      `${table.name} has no column known as a ${lacking.join(' or ')}. ` +
        `If it is among those not used, name it with --columns: ${examples([...new Set(unused)], shownWords)}.`,
    );
  }
  if (tally.withUnknownVenue > 0) notes.push(`Check-ins whose venue is not in --venues: ${tally.withUnknownVenue}.`);
  return notes;
}

export function noteLeftInUtc(times: number): string[] {
  return times > 0 ? [`Times left in UTC, as no position shows their zone: ${times}. --timezone names one.`] : [];
}

export function noteFriends({ userIds, outsiderIds, friends }: Census): string[] {
  if (outsiderIds.length === 0) return [];
  if (friends.start[userIds.length] === 0) {
    return [`No friend matches any user, so the ids may be written differently: ${examples(outsiderIds)}.`];
  }
  return [`Friends who match no user, and only link others: ${examples(outsiderIds)}.`];
}

export function noteRoster({ userIds, roster, checkins: { start } }: Census): string[] {
  if (!roster || start[userIds.length] === 0) return [];
  const strangers = userIds.filter((_, user) => roster.listed[user] && start[user] === start[user + 1]);
  return strangers.length > 0 ? [`People in --users who have no check-ins: ${examples(strangers)}.`] : [];
}
