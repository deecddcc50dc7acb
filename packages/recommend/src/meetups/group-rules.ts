import type { MeetupChoiceSettings } from '@convene/settings';
import { type Scored, TopK } from '../sparse/top-k.ts';

/** `utilities[member][option]`, each above 0. */
type Utilities = readonly (readonly number[])[];

function rankBy(utilities: Utilities, top: number, combine: (column: number[]) => number): Scored[] {
  const best = new TopK(top);
  for (let option = 0; option < utilities[0].length; option++) {
    best.offer(option, combine(utilities.map((utility) => utility[option])));
  }
  return best.takeRanked();
}

/** What each member is taken to have before the list starts. The smaller it is, the more the least served count. */
const BASE_UTILITY = 0.2;

/**
 * Builds the list one option at a time, each time raising the mean logarithm of what the members get from it (Nash
 * welfare) the most. A gain counts for more the less its member has so far. The score is the rise.
 */
function fairList(utilities: Utilities, top: number): Scored[] {
  const served = utilities.map(() => BASE_UTILITY);
  const left = new Set(utilities[0].keys());
  const list: Scored[] = [];
  const best = new TopK(1);
  while (list.length < top && left.size > 0) {
    for (const option of left) {
      let rise = 0;
      for (let member = 0; member < utilities.length; member++)
        rise += Math.log1p(utilities[member][option] / served[member]);
      best.offer(option, rise / utilities.length);
    }
    const [chosen] = best.takeRanked();
    list.push(chosen);
    left.delete(chosen.item);
    for (let member = 0; member < utilities.length; member++) served[member] += utilities[member][chosen.item];
  }
  return list;
}

/** Ways to turn the members' utilities into one list of options, best first. */
export const GROUP_RULES: Record<MeetupChoiceSettings['meetupRule'], (utilities: Utilities, top: number) => Scored[]> =
  {
    fair: fairList,
    average: (utilities, top) =>
      rankBy(utilities, top, (column) => column.reduce((sum, one) => sum + one) / column.length),
    'least-misery': (utilities, top) =>
      rankBy(utilities, top, (column) => column.reduce((low, one) => Math.min(low, one))),
  };
