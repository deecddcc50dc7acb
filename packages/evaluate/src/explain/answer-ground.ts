import {
  Answers,
  bareTag,
  type Census,
  findInList,
  listAt,
  listLength,
  type NumberColumn,
  sum,
  type TagColumn,
} from '@convene/core';
import type { SignalSpace } from '@convene/similarity';
import type { AnswerGround } from './explanation.ts';

type Mates = readonly number[];
type Comparer = (user: number, mates: Mates) => AnswerGround;

const TAGS_NAMED = 4;
const SCORES_NAMED = 6;

function twoDecimals(value: number): number {
  return Number(value.toFixed(2));
}

/** Only differences are told: a number itself is private, and may even be part of a position. */
function compareNumbers({ values }: NumberColumn, user: number, mates: Mates): AnswerGround {
  const offsets = mates.map((mate) => values[mate] - values[user]).filter((offset) => !Number.isNaN(offset));
  const below = offsets.reduce((most, offset) => Math.max(most, -offset), 0);
  const above = offsets.reduce((most, offset) => Math.max(most, offset), 0);
  // Rounded up, but for binary noise, so that "at most" stays true.
  const atMost = (gap: number): number => Math.ceil(Number((100 * gap).toFixed(6))) / 100;
  return {
    kind: 'numbers',
    answered: offsets.length,
    span: atMost(below + above),
    widestGap: atMost(Math.max(below, above)),
    meanGap: twoDecimals(sum(offsets.map(Math.abs)) / (offsets.length || 1)),
  };
}

function compareTags({ tags, texts }: TagColumn, user: number, mates: Mates): AnswerGround {
  const own = Array.from(listAt(tags, user));
  const has = (mate: number, tag: number): boolean => findInList(tags, mate, tag) >= 0;
  return {
    kind: 'tags',
    answered: mates.filter((mate) => listLength(tags, mate) > 0).length,
    sharing: mates.filter((mate) => own.some((tag) => has(mate, tag))).length,
    tags: own
      .map((tag) => ({ name: bareTag(texts[tag]), mates: mates.filter((mate) => has(mate, tag)).length }))
      .filter((shared) => shared.mates > 0)
      .sort((a, b) => b.mates - a.mates)
      .slice(0, TAGS_NAMED),
  };
}

/** `signalWith` is (1 + score) / 2. */
function compareScores(signalWith: (mate: number) => number, userIds: readonly string[], mates: Mates): AnswerGround {
  const scores = mates
    .map((mate) => ({ user: userIds[mate], score: twoDecimals(2 * signalWith(mate) - 1) }))
    .filter(({ score }) => score !== 0)
    .sort((a, b) => b.score - a.score);
  return { kind: 'scores', scored: scores.length, scores: scores.slice(0, SCORES_NAMED) };
}

/** For each signal from answers that counts, by its name, how to compare someone with their mates. */
export function answerComparers(
  { roster, userIds }: Census,
  space: SignalSpace,
  users: Int32Array,
): Map<string, Comparer> {
  // The signals have read these columns already, and made their notes.
  const answers = new Answers(roster, userIds, users, []);
  const comparers = new Map<string, Comparer>();
  for (const [at, { kind, name, topic, weight }] of space.data.signals.entries()) {
    if (weight === 0) continue;
    if (kind === 'affinity') {
      comparers.set(name, (user, mates) =>
        compareScores((mate) => space.valuesBetween(user, mate)[at], userIds, mates),
      );
    } else if (kind === 'alike') {
      const column = answers.numbersOrTags('--alike', topic);
      comparers.set(name, (user, mates) =>
        'values' in column ? compareNumbers(column, user, mates) : compareTags(column, user, mates),
      );
    }
  }
  return comparers;
}
