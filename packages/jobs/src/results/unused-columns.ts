// Leads an organiser from the columns that they have to the options that read them.
import {
  ABSENCE_HEADER,
  bareTag,
  bareWords,
  IS_ABSENT,
  IS_COMING,
  IS_NOT_COMING,
  listed,
  meansNothing,
  numberIn,
  plainText,
  STATUS_HEADER,
  splitTags,
} from '@convene/core';
import type { PosedNetwork } from '../problem/pose.ts';

/** Enough to tell a column's kind. */
const CELLS_SEEN = 2000;
const COLUMNS_NAMED = 10;
/** With a greater share of its tags unlike all before them, a column holds names, addresses or remarks. */
const MOST_DISTINCT = 0.9;
/** Greater numbers are telephones, ids or times. */
const LARGEST_MEASURE = 1e6;
/** That two people share one of these, or have close ones, says nothing about them. */
const IDENTIFIES = /^(e-?mail( address)?|(.*\b(user|order|ticket|response) )?id|(first|last) ?name)$/i;
const YES = /^(y|yes|true|x|1)$/i;
const NO = /^(n|no|false|0)$/i;
/** The output has columns of these names, so `--share` refuses them. */
const NOT_SHARED = /^(group|user|reason|note)$/;

/** An option, and what follows the column's name in its value. */
type Use = readonly [option: string, rest?: string];

/** Each tag in one spelling, with the number of cells that have it: the commonest first. */
function countTags(cells: readonly string[][]): { tag: string; times: number }[] {
  const counts = new Map<string, { tag: string; times: number }>();
  for (const tag of cells.flat()) {
    const known = counts.get(plainText(tag)) ?? { tag, times: 0 };
    counts.set(plainText(tag), { ...known, times: known.times + 1 });
  }
  return [...counts.values()].sort((a, b) => b.times - a.times);
}

/** The option that suits a column, if any does. */
function useOf(header: string, cells: readonly string[]): Use | undefined {
  const filled = cells.filter((cell) => !meansNothing(cell));
  if (filled.length === 0 || new Set(cells.map(plainText)).size === 1) return undefined;
  if (IDENTIFIES.test(header) && !STATUS_HEADER.test(header)) return undefined;
  const split = filled.map(splitTags);
  const counts = countTags(split);
  const tags = counts.map(({ tag }) => tag);
  const yes = tags.every((tag) => YES.test(tag) || NO.test(tag)) && counts.find(({ tag }) => YES.test(tag));
  if (yes && ABSENCE_HEADER.test(header)) return ['--where', `!=${bareTag(yes.tag)}`];
  const [coming, absent] = [IS_COMING, IS_NOT_COMING].map((words) =>
    tags.filter((tag) => words.test(tag)).map(bareTag),
  );
  if (STATUS_HEADER.test(header) && coming.length > 0) return ['--where', `=${coming}`];
  if (absent.some((tag) => STATUS_HEADER.test(header) || IS_ABSENT.test(tag))) return ['--where', `!=${absent}`];
  // A few who say yes have a part to play, as hosts do. Where most do, it is a condition of taking part.
  if (yes)
    return 2 * yes.times > cells.length ? ['--where', `=${bareTag(yes.tag)}`] : ['--count', `=${bareTag(yes.tag)}:1`];
  const numbers = filled.map((cell) => numberIn(cell, true));
  if (numbers.some((number) => Math.abs(number) >= LARGEST_MEASURE)) return undefined;
  // `--alike` would take a number with a decimal comma for two tags.
  if (!numbers.some(Number.isNaN)) return [filled.some((cell) => cell.includes(',')) ? '--balance' : '--alike'];
  if (tags.length > MOST_DISTINCT * split.flat().length) return undefined;
  if (split.some(({ length }) => length > 1)) return [NOT_SHARED.test(plainText(header)) ? '--alike' : '--share'];
  return STATUS_HEADER.test(header) && bareTag(tags[0]) === tags[0] ? ['--where', `=${tags[0]}`] : ['--same'];
}

function shellWord(text: string): string {
  return /^[\p{L}\p{N}_=:.,+/-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A note that names the roster's columns which nothing uses, with one example of each option that would. */
export function unusedColumnNotes({ network: { roster }, users, answers }: PosedNetwork): string[] {
  const stride = Math.ceil(users.length / CELLS_SEEN);
  const seen = Array.from(users.filter((_, at) => at % stride === 0));
  const unused = [...(roster?.columns ?? [])].flatMap(([header, cells]) => {
    const isUsed = answers.blanks.has(header) || roster?.filter?.headers.includes(header);
    const canBeNamed = bareWords(header) === header && !/[=\p{Cc}]|!$/u.test(header);
    const use =
      !isUsed &&
      canBeNamed &&
      useOf(
        header,
        seen.map((user) => cells[user]),
      );
    return use ? [{ header, use }] : [];
  });
  if (unused.length === 0) return [];
  const hints = new Map<string, string>();
  for (const {
    header,
    use: [option, rest = ''],
  } of unused) {
    // A status is never passed over for another column: it decides who should be seated at all.
    if (!hints.has(option) || STATUS_HEADER.test(header) || (rest.startsWith('!') && !hints.get(option)?.includes('!')))
      hints.set(option, `${option} ${shellWord(header + rest)}`);
  }
  const names = unused.slice(0, COLUMNS_NAMED).map(({ header }) => header);
  if (unused.length > names.length) names.push(`${unused.length - names.length} more`);
  const columns = `${unused.length > 1 ? 'columns' : 'column'} ${listed(names)}`;
  return [`Nothing uses the ${columns} of --users. Try ${listed([...hints.values()], 'or')}.`];
}
