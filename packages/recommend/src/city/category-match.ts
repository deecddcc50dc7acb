import { type Categories, categoryPath, InputError, plainText, shownId, type VenueNetwork } from '@convene/core';
import { distance } from 'fastest-levenshtein';

/** 1 for each category that passes `test`, or lies below one that does. */
export function markSubtrees({ parent }: Categories, test: (category: number) => boolean): Uint8Array {
  const marked = new Uint8Array(parent.length);
  for (let category = 0; category < parent.length; category++) {
    marked[category] = Number((parent[category] >= 0 && marked[parent[category]] === 1) || test(category));
  }
  return marked;
}

/** Without case or accents. */
function wordsOf(name: string): string[] {
  const bare = name.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  return bare.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name.trim()];
}

/**
 * The words of a name, between spaces, with the last also in the singular. Yelp writes `Restaurants` for Foursquare's
 * `Restaurant`. Earlier words stay, or `Art` would cover all of `Arts & Entertainment`.
 */
function formsOf(name: string): string[] {
  const words = ` ${wordsOf(name).join(' ')} `;
  return [words, words.replace(/s $/, ' '), words.replace(/ies $/, 'y '), words.replace(/(ch|sh|ss|x)es $/, '$1 ')];
}

/** Whether the category's name has `typed` as whole words, or its path ends in `typed`, such as `Food > Bakery`. */
export function isCalled({ names, parent }: Categories, category: number, typed: string): boolean {
  const steps = typed.split('>').map(formsOf);
  if (steps.length === 1) {
    const [asTyped, ...singulars] = steps[0];
    return formsOf(names[category]).some(
      (form) => form.includes(asTyped) || singulars.some((one) => form.endsWith(one)),
    );
  }
  let node = category;
  for (const step of steps.reverse()) {
    if (node < 0 || !formsOf(names[node]).some((form) => step.includes(form))) return false;
    node = parent[node];
  }
  return true;
}

const NAMES_OFFERED = 6;
/** A name is near if at most this share of the letters typed must change. */
const NEAR = 0.4;

function adviceOn({ names, parent }: Categories, typed: string): string {
  if (names.length === 0) return 'It has no categories.';
  const sought = wordsOf(typed.split('>').at(-1) ?? '').join(' ');
  const near = [...new Set(names)]
    .map((name) => {
      const words = wordsOf(name);
      return { name, edits: Math.min(...[words.join(' '), ...words].map((part) => distance(part, sought))) };
    })
    .filter(({ edits }) => edits <= NEAR * sought.length)
    .sort((a, b) => a.edits - b.edits || a.name.length - b.name.length)
    .map(({ name }) => name);
  const offered = (some: string[]): string => some.slice(0, NAMES_OFFERED).map(shownId).join(', ');
  if (near.length > 0) return `Near names are: ${offered(near)}.`;
  return `Some that are: ${offered(names.filter((_, category) => parent[category] < 0))}.`;
}

/** A name that matches no category of the input is refused, since it may be a slip. */
export function refuseUnknownCategories({ categories, venues }: VenueNetwork, typed: readonly string[]): void {
  const isIn = (tree: Categories, name: string): boolean => tree.names.some((_, node) => isCalled(tree, node, name));
  const unknown = typed.find((name) => !isIn(categories, name) && !isIn(venues.labelTree, name));
  if (unknown === undefined) return;
  const advice = adviceOn(venues.labelTree, unknown);
  throw new InputError(`The category ${JSON.stringify(unknown)} is not in the input. ${advice}`);
}

/** 1 for each category at or below one of those typed. */
export function categoriesCalled(categories: Categories, typed: readonly string[]): Uint8Array {
  return markSubtrees(categories, (category) => typed.some((name) => isCalled(categories, category, name)));
}

/** For each category of one tree, the one with the same path in another, or -1. Each tree puts tags in its own order. */
export function sameCategories(from: Categories, to: Categories): Int32Array {
  const pathsOf = (tree: Categories): string[] =>
    tree.names.map((_, node) => categoryPath(tree, node).map(plainText).sort().join('>'));
  const nodeOf = new Map(pathsOf(to).map((path, node) => [path, node]));
  return Int32Array.from(pathsOf(from), (path) => nodeOf.get(path) ?? -1);
}
