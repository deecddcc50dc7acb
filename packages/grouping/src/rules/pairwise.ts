import type { Constraint } from './rule.ts';

/** The breach of a rule that is about pairs: how many of them clash. */
export function clashingPairs(clash: (user: number, other: number) => boolean): Constraint['breach'] {
  return (members, _vacancies, checked) => {
    let pairs = 0;
    for (let at = checked; at < members.length; at++) {
      for (let before = 0; before < at; before++) if (clash(members[at], members[before])) pairs++;
    }
    return pairs;
  };
}
