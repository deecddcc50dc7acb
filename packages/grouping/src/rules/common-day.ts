import type { RuleKind } from './rule.ts';

/** Every group has a weekday that is free for all of it. Days that overlap pair by pair are not enough. */
export const commonDay: RuleKind<Uint8Array> = {
  name: 'common-day',
  state: ({ freeDays }) => (freeDays ? [freeDays] : []),
  slice: (freeDays, members) => new Uint8Array(members.map((member) => freeDays[member])),
  bind: (freeDays) => ({
    label: '--common-day',
    admits(user, mates) {
      let shared = freeDays[user];
      for (const mate of mates) shared &= freeDays[mate];
      return shared !== 0;
    },
    whyNot(party) {
      if (party.length > 1) return 'must be together with people who share no free day';
      return freeDays[party[0]] === 0 ? 'no known free day' : 'shares no free day with anyone available';
    },
  }),
};
