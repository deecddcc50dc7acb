import { type Lists, listLength, packLists, pickLists, WEEKDAYS } from '@convene/core';
import { CommonTag } from './common-tag.ts';
import type { RuleKind } from './rule.ts';

const DAYS_OF_MASK = Array.from({ length: 2 ** WEEKDAYS.length }, (_, mask) =>
  [...WEEKDAYS.keys()].filter((day) => mask & (1 << day)),
);

/** Every group has a weekday that is free for all of it. Days that overlap pair by pair are not enough. */
export const commonDay: RuleKind<Lists> = {
  name: 'common-day',
  state({ settings, traits, users, notes }) {
    if (!settings.commonDay || !traits) return [];
    if (!users.some((user) => traits.freeDays[user] !== 0))
      notes.push('--common-day needs free days. If a column holds them, name it: --columns users.free_days=NAME.');
    return [packLists(Array.from(traits.freeDays, (mask) => DAYS_OF_MASK[mask]))];
  },
  slice: pickLists,
  bind(freeDays) {
    const common = new CommonTag(freeDays, WEEKDAYS.length, false);
    return {
      kind: 'constraint',
      label: '--common-day',
      breach: common.breach,
      whyNot(party) {
        if (party.length > 1) return 'must be together with people who share no free day';
        return listLength(freeDays, party[0]) === 0 ? 'no known free day' : 'shares no free day with anyone available';
      },
      shortcuts: common.shortcuts(),
    };
  },
};
