import type { Random } from '@convene/core';

/** Up to `count` of the people, drawn evenly, in rising order. */
export function drawPeople(people: ArrayLike<number>, count: number, random: Random): Int32Array {
  return random.shuffle(Int32Array.from(people)).slice(0, count).sort();
}
