import { counted } from '@convene/core';
import type { Match } from '../answers.ts';
import type { Scene } from '../scene.ts';

const MATCHES_OF_A_KIND = 5;

/** So that `cafe` finds `Café`. */
function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

interface Shelf {
  readonly texts: readonly string[];
  readonly matchAt: (index: number) => Match;
}

/** 0 for a whole text, 1 for its start, and 2 for any other part. */
type Closeness = 0 | 1 | 2;

function look({ texts, matchAt }: Shelf, sought: string): { closeness: number; match: Match }[] {
  const found: Record<Closeness, number[]> = [[], [], []];
  for (let index = 0; index < texts.length; index++) {
    const at = texts[index].indexOf(sought);
    if (at < 0) continue;
    const alike = found[at > 0 ? 2 : texts[index].length > sought.length ? 1 : 0];
    if (alike.length < MATCHES_OF_A_KIND) alike.push(index);
  }
  return Object.values(found)
    .flatMap((indexes, closeness) => indexes.map((index) => ({ closeness, match: matchAt(index) })))
    .slice(0, MATCHES_OF_A_KIND);
}

/** Finds groups, people and public venues by any part of their names. */
export function searcher({ grouping, groupOf, network, userById, atlas }: Scene): (typed: string) => Match[] {
  const { groups } = grouping;
  const users = [...userById.values()].sort((a, b) => a - b);
  const venues = atlas.publicVenues.toSorted((a, b) => atlas.visitors[b] - atlas.visitors[a] || a - b);
  const groupAt = (index: number): Match => {
    const { group: name, users: members } = groups[index];
    return { kind: 'group', id: name, label: `Group ${name}`, detail: counted(members.length, 'member') };
  };
  const personAt = (index: number): Match => {
    const id = network.userIds[users[index]];
    const group = groups[groupOf[users[index]]];
    return { kind: 'person', id, label: id, detail: group ? `in group ${group.group}` : 'unplaced' };
  };
  const venueAt = (index: number): Match => {
    const { id, name, category } = atlas.place(venues[index]);
    return { kind: 'venue', id, label: name ?? category ?? id, detail: (name && category) ?? id };
  };
  const { ids, names, category } = network.venues;
  // The page calls a venue that has no name by its category.
  const textOf = (venue: number): string =>
    [names?.[venue] || network.categories.names[category[venue]], ids[venue]].join(' ').trim();
  const groupShelf = { texts: groups.map(({ group }) => folded(group)), matchAt: groupAt };
  const shelves: Shelf[] = [
    { texts: users.map((user) => folded(network.userIds[user])), matchAt: personAt },
    { texts: Array.from(venues, (venue) => folded(textOf(venue))), matchAt: venueAt },
  ];
  return (typed) => {
    const sought = folded(typed).trim();
    if (sought === '') return [];
    return [...look(groupShelf, sought.replace(/^group\s+/, '')), ...shelves.flatMap((shelf) => look(shelf, sought))]
      .sort((a, b) => a.closeness - b.closeness)
      .map(({ match }) => match);
  };
}
