import { type Lists, listAt, listLength, type Random } from '@convene/core';

const CIRCLE = 20;

/** Up to `count` of the people, drawn evenly, in rising order. */
export function drawPeople(people: ArrayLike<number>, count: number, random: Random): Int32Array {
  return random.shuffle(Int32Array.from(people)).slice(0, count).sort();
}

/**
 * Up to `count` of the people, in rising order. An even draw from a large network would hold hardly two friends, so
 * people come in circles of friends. Those who have none keep their share.
 */
export function drawCircles(people: Int32Array, friends: Lists, count: number, random: Random): Int32Array {
  if (people.length <= count) return people;
  const loners = people.filter((user) => listLength(friends, user) === 0);
  const drawn = Array.from(drawPeople(loners, Math.round((count * loners.length) / people.length), random));
  const left = new Set(random.shuffle(people.filter((user) => listLength(friends, user) > 0)));
  for (const first of left) {
    const room = Math.min(CIRCLE, count - drawn.length);
    if (room === 0) break;
    const circle = [first];
    left.delete(first);
    for (let at = 0; at < circle.length && circle.length < room; at++) {
      for (const friend of random.shuffle(listAt(friends, circle[at]).slice()))
        if (circle.length < room && left.delete(friend)) circle.push(friend);
    }
    drawn.push(...circle);
  }
  return Int32Array.from(drawn).sort();
}
