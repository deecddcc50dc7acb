// A venue may have a list of categories in place of one. Its path is then all of them, from the commonest to the
// rarest, so that `Pizza, Restaurants` is `Restaurants > Pizza`: one taste in any order, and found by either name.
import { countEach, listItems } from '@convene/core';
import { MAX_CATEGORY_DEPTH } from '../limits.ts';
import { folded, keyOf, type Path } from './category-tree.ts';

/** A cell of categories. */
export interface Written {
  /** The cell as one category. A list in brackets has none. */
  readonly whole?: Path;
  /** The cell as a list. */
  readonly tags: readonly Path[];
}

/** What the cell lists, or may list: commas also stand within names, as in `Cafe, Coffee, and Tea House`. */
export function tagsIn(cell: string): { texts: string[]; isSure: boolean } {
  const items = listItems(cell);
  if (items) return { texts: items, isSure: true };
  const texts = cell
    .split(/(?<!&#?\w{1,6});|\|/.test(cell) ? /(?<!&#?\w{1,6});|\|/ : ',')
    .map((text) => text.trim())
    .filter(Boolean);
  const paths = texts.filter((text) => /[>:]/.test(text)).length;
  const isOne = /^(and|or|&) /i.test(texts.at(-1) ?? '') || (paths > 0 && paths < texts.length && !/[;|]/.test(cell));
  return { texts: isOne || texts.length < 2 ? [cell] : texts, isSure: false };
}

/** The same for the same tags in any order. */
export function keyOfTags({ tags }: Written): string {
  return [...new Set(tags.map(keyOf))].sort().join('\t');
}

/** Gives the path of each of these cells. One that may be a name is a list if any of its parts stands in another. */
export function pathsAmong(cells: readonly Written[]): (cell: Written) => Path {
  const keysOf = ({ tags }: Written): string[] => [...new Set(tags.map(keyOf))];
  const spellings = new Map(cells.map((cell) => [keysOf(cell).join('\t'), cell]));
  const lists = new Map(cells.map((cell) => [keyOfTags(cell), cell]));
  const [inSpellings, inLists] = [spellings, lists].map((distinct) =>
    countEach([...distinct.values()].flatMap(keysOf)),
  );
  const rootOf = (path: Path): string => keyOf(path.slice(0, 1));
  const roots = new Set(cells.map(({ whole, tags }) => rootOf(whole ?? tags[0])));
  // `Shops > Books, Music > Used` is one path, unless some cell starts with `Music`.
  const isOnePath = ({ whole = [], tags }: Written): boolean =>
    !/[;|]/.test(whole.join()) && tags.some((path) => path.length > 1 && !roots.has(rootOf(path)));
  const hasOwnWords = (cell: Written): boolean => keysOf(cell).every((key) => (inSpellings.get(key) ?? 0) < 2);
  return (cell) => {
    if (cell.tags.length === 1) return cell.tags[0];
    if (cell.whole && (hasOwnWords(cell) || isOnePath(cell))) return cell.whole;
    const ranked = cell.tags.map((path) => ({ path, key: keyOf(path), count: inLists.get(keyOf(path)) ?? 0 }));
    const names = ranked.sort((a, b) => b.count - a.count || (a.key < b.key ? -1 : 1)).flatMap(({ path }) => path);
    return [...new Map(names.map((name) => [folded(name), name])).values()].slice(0, MAX_CATEGORY_DEPTH);
  };
}
