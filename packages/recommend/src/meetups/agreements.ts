import { type Lists, listAt, type MemberLists, packLists, plainText, splitTags, type TagColumn } from '@convene/core';
import type { Spot } from './spots.ts';

/** A column of `--same`: a group that has tags in it goes only to a venue with one of them. */
export interface Agreement {
  readonly ofGroup: Lists;
  readonly ofSpot: Lists;
}

/** Stands for the tags of members who have none in common. No venue has it. */
const DISCORD = -1;

/** The tags that all the lists share, passing over blank ones. Undefined if all are blank. */
export function commonTags(lists: readonly Int32Array[]): number[] | undefined {
  const [first, ...rest] = lists.filter(({ length }) => length > 0);
  return first && [...first].filter((tag) => rest.every((list) => list.includes(tag)));
}

export function agreementOn({ name, tags, texts }: TagColumn, groups: MemberLists, spots: readonly Spot[]): Agreement {
  const numberOf = new Map(texts.map((text, tag) => [plainText(text), tag]));
  const column = plainText(name);
  const ofGroup = groups.map((members) => {
    const common = commonTags(members.map((member) => listAt(tags, member)));
    return common?.length === 0 ? [DISCORD] : (common ?? []);
  });
  const ofSpot = spots.map(({ listing }) =>
    splitTags(listing?.cells[column] ?? '').flatMap((text) => numberOf.get(plainText(text)) ?? []),
  );
  return { ofGroup: packLists(ofGroup), ofSpot: packLists(ofSpot) };
}
