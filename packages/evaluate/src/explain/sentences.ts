import { counted, listed, WEEKDAYS, withCommas } from '@convene/core';

import { printable } from '../printable.ts';
import { answerSentence } from './answer-sentences.ts';
import type { Alternative, Facts, Obstacle, OwnGroup } from './explanation.ts';
import { share, sharedWith } from './mate-words.ts';

type Sentences = (string | false | null)[];

/** What each signal is about, by its name. */
type Topics = Readonly<Record<string, string>>;

function opening({ user, status, reason, group }: Facts): string {
  if (!group) return status === 'alone' ? `${user} is alone in their group.` : `${user} is in no group: ${reason}.`;
  const unnamed = group.size - 1 - group.mates.length;
  const mates = [...group.mates.map((mate) => mate.user), ...(unnamed > 0 ? [counted(unnamed, 'other')] : [])];
  return `${user} is in group ${group.name}, with ${listed(mates)}.`;
}

function likeness({ toAnyone, weights }: Facts, group: OwnGroup): Sentences {
  if (!toAnyone) return [];
  const crowd = toAnyone.sampled ? `a seeded sample of ${counted(toAnyone.people, 'user')}` : 'all other users';
  const lead = (signal: string): number => weights[signal] * (toAnyone.bySignal[signal] - group.bySignal[signal]);
  const [chief] = Object.keys(weights).sort((a, b) => lead(b) - lead(a));
  return [
    `Their mean distance to their mates is ${group.meanDistance.toFixed(2)}, against ${toAnyone.meanDistance.toFixed(2)} to ${crowd}.`,
    group.meanDistance < toAnyone.meanDistance &&
      lead(chief) > 0 &&
      `The largest part of that lead comes from ${chief in COMMON_GROUND ? `the ${chief} signal` : `--${chief}`}.`,
  ];
}

function friendship(group: OwnGroup): string {
  const { friends, friendsOfFriends, mates } = group;
  if (friends + friendsOfFriends === 0) return 'They have no friend in the group, and no friend in common with a mate.';
  const named = mates.filter((mate) => mate.friend).map((mate) => mate.user);
  const ties = [
    friends > 0 && `are friends with ${named.length === friends ? listed(named) : counted(friends, 'mate')}`,
    friendsOfFriends > 0 &&
      `have a friend in common with ${counted(friendsOfFriends, friends > 0 ? 'other mate' : 'mate')}`,
  ];
  return `They ${ties.filter(Boolean).join(', and ')}.`;
}

function tastes(group: OwnGroup): string {
  if (group.tastes.length === 0) return 'They share no taste with a mate.';
  return `They share a taste for ${sharedWith(group.tastes, group)}.`;
}

function days(group: OwnGroup): string {
  if (group.days.length === 0) return 'They share no known free day with a mate.';
  const names = group.days.map(({ name }) => name);
  const when = names.length === WEEKDAYS.length ? 'Every day of the week' : listed(names);
  const verb = names.length > 1 && names.length < WEEKDAYS.length ? 'each suit' : 'suits';
  return `${when} ${verb} them and ${share(group.days[0].mates, group)}.`;
}

function homes(group: OwnGroup): string | null {
  if (!group.homes) return null;
  const { mates, withinKm } = group.homes;
  const rest = mates < group.size - 1 ? '; no home is known for the rest' : '';
  return `They live within ${withCommas(withinKm)} km of ${share(mates, group)}${rest}.`;
}

/** By signal, for those that come from the network. */
const COMMON_GROUND: Readonly<Record<string, (group: OwnGroup) => string | null>> = {
  preference: tastes,
  social: friendship,
  spatial: homes,
  days,
};

function commonGround({ weights, lacks }: Facts, group: OwnGroup, topics: Topics): Sentences {
  // What has no weight is no reason.
  const counted = Object.keys(weights).filter((signal) => weights[signal] > 0 && !lacks.includes(signal));
  return counted.map((signal) =>
    signal in COMMON_GROUND ? COMMON_GROUND[signal](group) : answerSentence(signal, topics[signal], group),
  );
}

function ties({ party, tiedBy, pinnedTo }: Facts): Sentences {
  return [
    pinnedTo !== null && `--pin gives them group ${pinnedTo}.`,
    party.length > 0 && `${listed(tiedBy)} ${tiedBy.length > 1 ? 'tie' : 'ties'} them to ${listed(party)}.`,
  ];
}

function rules({ shares, brokenRules }: OwnGroup): Sentences {
  const chosen = Object.entries(shares).map(([column, tag]) => `${tag} in ${column}`);
  const broken = brokenRules.map(({ rule, soft }) => (soft ? `${rule} (soft)` : rule));
  return [
    chosen.length > 0 && `For this group, --share settles on ${listed(chosen)}.`,
    broken.length > 0 && `This group breaks ${listed(broken)}.`,
  ];
}

function because(obstacle: Obstacle | null): string {
  switch (obstacle?.kind) {
    case 'refused':
      return `, but ${listed(obstacle.rules)} ${obstacle.rules.length > 1 ? 'refuse' : 'refuses'} them a seat there`;
    case 'no-gain':
      return ', but any swap into it would cost the others at least as much as it gains';
    case 'swap-barred':
      return `, but every swap into it that would lower the mean distance goes against ${obstacle.rules.join(' or ')}`;
    case 'none':
      return `, and a swap with ${obstacle.swapWith} would lower the mean distance without going against a rule`;
    default:
      return '';
  }
}

function choices({ group, otherGroups, closerGroups, refusedBy, alternatives }: Facts): Sentences {
  if (otherGroups === 0) return [];
  const named = ({ group: name, meanDistance }: Alternative): string => `${name} (${meanDistance.toFixed(2)})`;
  const refusals = Object.entries(refusedBy).map(
    ([rule, count]) =>
      `${rule} keeps them out of ${withCommas(count)} of the ${counted(closerGroups, group ? 'closer group' : 'group')}.`,
  );
  const [first] = alternatives;
  if (!group) return [`The group closest to them is ${named(first)}${because(first.obstacle)}.`, ...refusals];
  if (closerGroups === 0) return [`No other group is closer to them. The next best is group ${named(first)}.`];
  return [
    `Of ${counted(otherGroups, 'other group')}, ${withCommas(closerGroups)} ${closerGroups > 1 ? 'are' : 'is'} closer to them.`,
    ...alternatives.map((other) => other.obstacle && `Group ${named(other)} is closer${because(other.obstacle)}.`),
    ...(closerGroups > alternatives.length ? refusals : []),
  ];
}

/** The facts in words. No sentence says more than the facts hold. */
export function sentencesOf(facts: Facts, topics: Topics): string[] {
  const { group, lacks, toAnyone } = facts;
  const unknown = listed([...new Set(lacks.map((signal) => topics[signal]))]);
  const sentences: Sentences = [
    opening(facts),
    ...(group ? [...likeness(facts, group), ...commonGround(facts, group, topics)] : []),
    toAnyone && lacks.length > 0 && `Nothing is known of their ${unknown}, so there they score 0 with everyone.`,
    ...ties(facts),
    ...(group ? rules(group) : []),
    ...choices(facts),
  ];
  return sentences.flatMap((sentence) => (sentence ? [printable(sentence)] : []));
}
