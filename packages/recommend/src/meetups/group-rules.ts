import type { MeetupChoiceSettings } from '@convene/settings';
import { Best, type Scored } from '../sparse/best.ts';

/** `likings[member][option]`, each above 0. */
type Likings = readonly (readonly number[])[];

function rankBy(likings: Likings, top: number, combine: (column: number[]) => number): Scored[] {
  const best = new Best(top);
  for (let option = 0; option < likings[0].length; option++) {
    best.offer(option, combine(likings.map((liking) => liking[option])));
  }
  return best.takeRanked();
}

/** What each member is taken to have before the list starts. The smaller it is, the more the least served count. */
const HEAD_START = 0.2;

/**
 * Builds the list one option at a time, each time raising the mean logarithm of what the members get from it (Nash
 * welfare) the most. A gain counts for more the less its member has so far. The score is the rise.
 */
function fairList(likings: Likings, top: number): Scored[] {
  const served = likings.map(() => HEAD_START);
  const left = new Set(likings[0].keys());
  const list: Scored[] = [];
  const best = new Best(1);
  while (list.length < top && left.size > 0) {
    for (const option of left) {
      let rise = 0;
      for (let member = 0; member < likings.length; member++)
        rise += Math.log1p(likings[member][option] / served[member]);
      best.offer(option, rise / likings.length);
    }
    const [chosen] = best.takeRanked();
    list.push(chosen);
    left.delete(chosen.item);
    for (let member = 0; member < likings.length; member++) served[member] += likings[member][chosen.item];
  }
  return list;
}

/** Ways to turn the members' likings into one list of options, best first. */
export const GROUP_RULES: Record<MeetupChoiceSettings['meetupRule'], (likings: Likings, top: number) => Scored[]> = {
  fair: fairList,
  average: (likings, top) => rankBy(likings, top, (column) => column.reduce((sum, one) => sum + one) / column.length),
  'least-misery': (likings, top) => rankBy(likings, top, (column) => column.reduce((low, one) => Math.min(low, one))),
};
