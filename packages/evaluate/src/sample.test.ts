import { listAt, Random, sequence, undirectedLists } from '@convene/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawCircles } from './sample.ts';

test('a sample has as many distinct people as were asked for, all of whom take part', () => {
  const person = fc.nat(59);
  const cases = [fc.uniqueArray(person), fc.array(fc.tuple(person, person), { maxLength: 80 }), fc.nat(70)];
  fc.assert(
    fc.property(...cases, (people, pairs, count) => {
      const friends = undirectedLists(
        60,
        pairs.map(([first]) => first),
        pairs.map(([, second]) => second),
      );
      const drawn = drawCircles(Int32Array.from(people).sort(), friends, count, new Random(1));
      expect(drawn).toHaveLength(Math.min(count, people.length));
      expect([...drawn]).toEqual(people.filter((user) => drawn.includes(user)).sort((a, b) => a - b));
    }),
  );
});

test('a small sample of a large network keeps friends together, and the share of those with none', () => {
  // Three quarters stand in a chain of friends.
  const friends = undirectedLists(20_000, sequence(14_999), sequence(15_000).slice(1));
  const drawn = drawCircles(sequence(20_000), friends, 200, new Random(1));
  expect(drawn.filter((user) => user >= 15_000)).toHaveLength(50);
  const withFriend = drawn.filter((user) => listAt(friends, user).some((friend) => drawn.includes(friend)));
  expect(withFriend.length).toBeGreaterThan(145);
});
