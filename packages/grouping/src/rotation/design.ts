// Rounds with no repeat that come from algebra, and that a search finds only by luck.
import type { MemberLists } from '@convene/core';

interface Field {
  add(a: number, b: number): number;
  multiply(a: number, b: number): number;
}

/** The finite field with so many elements, if there is one. An element's digits are the coefficients of a polynomial. */
function fieldOf(order: number): Field | undefined {
  let prime = 2;
  while (order % prime !== 0) prime++;
  if (prime ** Math.round(Math.log(order) / Math.log(prime)) !== order) return undefined;
  const add = (a: number, b: number): number =>
    a + b === 0 ? 0 : ((a + b) % prime) + prime * add(Math.floor(a / prime), Math.floor(b / prime));
  // Each `overflow` stands for one polynomial. For a primitive one, the powers of x reach every element but 0.
  for (let overflow = 1; ; overflow++) {
    const powers = [1];
    while (powers.length < order - 1) {
      const shifted = powers[powers.length - 1] * prime;
      let next = shifted % order;
      for (let times = Math.floor(shifted / order); times > 0; times--) next = add(next, overflow);
      powers.push(next);
    }
    if (new Set([0, ...powers]).size < order) continue;
    const multiply = (a: number, b: number): number =>
      a === 0 || b === 0 ? 0 : powers[(powers.indexOf(a) + powers.indexOf(b)) % powers.length];
    return { add, multiply };
  }
}

/**
 * Rounds of `groups` groups, whose sizes differ by at most 1, in which no pair meets twice; or nothing if this way gives
 * too few. People stand in rows of one for each group, and each row moves on at its own pace: a transversal design.
 */
export function designedRounds(people: number, groups: number, rounds: number): MemberLists[] | undefined {
  const rows = Math.ceil(people / groups);
  const field = rows <= groups && groups > 1 ? fieldOf(groups) : undefined;
  // A row has not met yet, so it gives one more round if it splits into whole groups.
  const hasExtraRound = people === rows * groups && groups % rows === 0;
  if (!field || rounds > groups + Number(hasExtraRound)) return undefined;
  return Array.from({ length: rounds }, (_, round) => {
    const members = Array.from({ length: groups }, (): number[] => []);
    for (let person = 0; person < people; person++) {
      const [row, column] = [Math.floor(person / groups), person % groups];
      members[round < groups ? field.add(column, field.multiply(round, row)) : Math.floor(person / rows)].push(person);
    }
    return members;
  });
}
