import { examples, plainText, splitTags, type TagColumn } from '@convene/core';

/** A note on the tags in the venues' `cells` that no user has in the column, since they may write them in another way. */
export function noteUnknownTags(cells: readonly string[], { name, texts }: TagColumn): string[] {
  const known = new Set(texts.map(plainText));
  const unknown = [...new Set(cells.flatMap(splitTags))].filter((tag) => !known.has(plainText(tag)));
  if (unknown.length === 0) return [];
  return [`In --venues, but in nobody's ${name} in --users, and so not matched: ${examples(unknown)}.`];
}
