import { InputError, listed, shownId } from '@convene/core';
import { splitPart } from '../files/patterns.ts';
import type { Sheet } from '../sheet.ts';
import type { Input } from './source.ts';

/** One of several tables in a file: a worksheet, or a list in JSON. */
export interface Part {
  readonly title: string;
  readonly sheet: Sheet;
  /** It is read only if it is named. */
  readonly isHidden?: boolean;
}

export function fitOfPart({ wanted }: Input, { sheet }: Part): number {
  return sheet.head.length > 0 ? wanted.judge(sheet) : -1;
}

/** The part that is named, or else the one that best suits the table. `noun` is what the format calls a part. */
export function choosePart(input: Input, parts: readonly Part[], noun: string): Part | undefined {
  const { path, part: named } = splitPart(input.name);
  const titles = (some: readonly Part[]): string =>
    listed(some.slice(0, 20).map(({ title }) => (noun === 'list' ? shownId(title) : JSON.stringify(title)))) || 'none';
  if (named !== undefined) {
    const found = parts.find(({ title }) => title.toLowerCase() === named.toLowerCase());
    if (found) return found;
    throw new InputError(`${path} has no ${noun} ${JSON.stringify(named)}. It has ${titles(parts)}.`);
  }
  const shown = parts.filter(({ isHidden }) => !isHidden).map((part) => ({ ...part, fit: fitOfPart(input, part) }));
  const [best] = shown.toSorted((a, b) => b.fit - a.fit);
  // A better fit says nothing about which pairs are meant, as with couples beside people to keep apart.
  const anyFitIsRival = input.wanted.table === 'pairs';
  const rivals = shown.filter(({ fit }) => fit > 0 && (fit === best.fit || (anyFitIsRival && fit >= 1)));
  if (rivals.length < 2) return best;
  // A key of JSON may be data.
  const example = noun !== 'list' || shownId(best.title).startsWith('"') ? best.title : 'NAME';
  throw new InputError(
    `${path}: the ${noun}s ${titles(rivals)} could each be meant. Name one, as in "${path}#${example}".`,
  );
}
