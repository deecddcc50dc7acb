import { WEEKDAYS } from '@convene/core';
import type { RuleKind } from './rule.ts';

/** How many members are not free on the day that suits the most. */
function absentees(freeDays: Uint8Array, members: readonly number[]): number {
  let shared = -1;
  for (const user of members) shared &= freeDays[user];
  if (shared !== 0) return 0;
  return Math.min(...WEEKDAYS.map((_, day) => members.filter((user) => !(freeDays[user] & (1 << day))).length));
}

/** Every group has a weekday that is free for all of it. Days that overlap pair by pair are not enough. */
export const commonDay: RuleKind<Uint8Array> = {
  name: 'common-day',
  state({ settings, traits, users, notes }) {
    if (!settings.commonDay || !traits) return [];
    if (!users.some((user) => traits.freeDays[user] !== 0))
      notes.push('--common-day needs free days. If a column holds them, name it: --columns users.free_days=NAME.');
    return [traits.freeDays];
  },
  slice: (freeDays, members) => new Uint8Array(members.map((member) => freeDays[member])),
  bind: (freeDays) => ({
    kind: 'constraint',
    label: '--common-day',
    breach: (members) => absentees(freeDays, members),
    whyNot(party) {
      if (party.length > 1) return 'must be together with people who share no free day';
      return freeDays[party[0]] === 0 ? 'no known free day' : 'shares no free day with anyone available';
    },
    shortcuts: {},
  }),
};
