import { type Census, categoryText, countShared, findInList, kmBetween, roundKmUp, WEEKDAYS } from '@convene/core';
import type { Traits } from '@convene/similarity';
import type { CommonGround, Shared } from './explanation.ts';

const TASTES_NAMED = 3;

function sharedTastes(
  { categories }: Census,
  { tastes: profiles }: Traits,
  user: number,
  mates: readonly number[],
): Shared[] {
  const { start, items, amounts } = profiles;
  const tastes = [];
  for (let own = start[user]; own < start[user + 1]; own++) {
    const theirs = mates.map((mate) => findInList(profiles, mate, items[own])).filter((at) => at >= 0);
    const likeness = theirs.reduce((sum, at) => sum + amounts[own] * amounts[at], 0);
    if (theirs.length > 0) tastes.push({ category: items[own], mates: theirs.length, likeness });
  }
  return tastes
    .sort((a, b) => b.likeness - a.likeness || b.mates - a.mates)
    .slice(0, TASTES_NAMED)
    .map(({ category, mates: count }) => ({ name: categoryText(categories, category), mates: count }));
}

function bestDays(freeDays: Uint8Array, user: number, mates: readonly number[]): Shared[] {
  const days = WEEKDAYS.map((name, day) => ({
    name,
    mates: mates.filter((mate) => freeDays[user] & freeDays[mate] & (1 << day)).length,
  }));
  const most = Math.max(1, ...days.map((day) => day.mates));
  return days.filter((day) => day.mates === most);
}

function homesOf({ points }: Traits, user: number, mates: readonly number[]): CommonGround['homes'] {
  const known = mates.map((mate) => kmBetween(points, user, mate)).filter((km) => !Number.isNaN(km));
  const withinKm = roundKmUp(known.reduce((longest, km) => Math.max(longest, km), 0));
  return known.length > 0 && withinKm ? { mates: known.length, withinKm } : null;
}

/** What one person shares with their mates. A group's portrait will not do: it may name what this person lacks. */
export function commonGround(
  { network, traits }: { network: Census; traits: Traits },
  user: number,
  mates: readonly number[],
): CommonGround {
  const strangers = mates.filter((mate) => findInList(network.friends, user, mate) < 0);
  return {
    tastes: sharedTastes(network, traits, user, mates),
    days: bestDays(traits.freeDays, user, mates),
    friends: mates.length - strangers.length,
    friendsOfFriends: strangers.filter((mate) => countShared(network.friends, user, mate) > 0).length,
    homes: homesOf(traits, user, mates),
  };
}
