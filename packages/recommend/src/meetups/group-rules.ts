import { sum } from '@convene/core';
import type { MeetupSettings } from '@convene/settings';

/** What each member is taken to have in any case. The smaller it is, the more the least pleased count. */
const BASE_LIKING = 0.003;

/** Ways to turn the members' likings for one venue, each above 0, into the group's. */
export const GROUP_RULES: Record<MeetupSettings['meetupRule'], (likings: Float64Array) => number> = {
  /** Nash welfare: a gain counts for more the less its member has. */
  fair: (likings) => likings.reduce((total, liking) => total + Math.log1p(liking / BASE_LIKING), 0) / likings.length,
  average: (likings) => sum(likings) / likings.length,
  'least-misery': (likings) => likings.reduce((lowest, liking) => Math.min(lowest, liking)),
};
