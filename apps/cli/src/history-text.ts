// The lines of a summary that tell of rounds, and of changes to groups that were kept.
import { counted, type GroupName, withCommas } from '@convene/core';
import { printable, ruleLines } from '@convene/evaluate/rules';
import type { Changes, Summary } from '@convene/jobs';

const PEOPLE_NAMED = 20;

export function changeLines({ stayed, left, joined, moved }: Changes<GroupName>): string[] {
  const counts = `${withCommas(stayed)} stayed, ${withCommas(moved.length)} moved, ${withCommas(joined.length)} joined and ${withCommas(left)} left`;
  const people = [
    ...moved.map(
      ({ user, from, to, why }) =>
        `${user} ${to === null ? `lost their seat in ${from}` : `moved from ${from} to ${to}`}: ${why}`,
    ),
    ...joined.map(({ user, to }) => `${user} joined ${to}`),
  ];
  const more = people.splice(PEOPLE_NAMED).length;
  const rest = more > 0 ? [`The column note and --summary also have the other ${withCommas(more)}.`] : [];
  return [counts, ...people.map(printable), ...rest];
}

export function roundLines({ rounds = [] }: Summary<GroupName>, isMeasured: boolean): string[] {
  return rounds.flatMap(({ groups, meanDistance, unplaced, rules, changes }, at) => {
    const facts = [
      counted(groups, 'group'),
      ...(isMeasured ? [`mean distance ${meanDistance.toFixed(4)}`] : []),
      ...(unplaced > 0 ? [`${withCommas(unplaced)} unplaced`] : []),
    ];
    const missed = ruleLines({ rules: rules.filter(({ brokenBy }) => brokenBy.length > 0), softRules: {} });
    return [
      `${at + 1}: ${facts.join(', ')}`,
      ...[...missed, ...(changes ? changeLines(changes) : [])].map((line) => `   ${line}`),
    ];
  });
}
