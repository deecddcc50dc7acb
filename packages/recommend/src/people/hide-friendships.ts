import { type Lists, listCount, Random, undirectedLists } from '@convene/core';

/** Parts the friendships into those kept and a random `share` that is hidden. Only those between users are hidden. */
export function hideFriendships(
  friends: Lists,
  userCount: number,
  share: number,
  seed: number,
): { kept: Lists; hidden: Lists } {
  const random = Random.for(seed, 'hidden friendships');
  const kept: [number[], number[]] = [[], []];
  const hidden: [number[], number[]] = [[], []];
  for (let person = 0; person < listCount(friends); person++) {
    for (let at = friends.start[person]; at < friends.start[person + 1]; at++) {
      const friend = friends.items[at];
      if (friend < person) continue;
      const pairs = friend < userCount && random.fraction() < share ? hidden : kept;
      pairs[0].push(person);
      pairs[1].push(friend);
    }
  }
  return { kept: undirectedLists(listCount(friends), ...kept), hidden: undirectedLists(userCount, ...hidden) };
}
