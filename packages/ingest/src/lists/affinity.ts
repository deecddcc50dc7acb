import { examples, InputError, numberIn, shownWords } from '@convene/core';
import type { TableSource } from '@convene/settings';
import { BLANK_CELLS } from '@convene/tables';
import { AFFINITY } from '../columns/kinds.ts';
import { otherColumns } from '../columns/layout.ts';
import { RowError } from '../tables/input-table.ts';
import type { Reading } from '../tables/reading.ts';
import { type PairRows, readPairRows } from './pairs.ts';

export interface ScoredRows extends PairRows {
  readonly scores: number[];
}

/** Pairs with a score from -1 to 1. A table of only two columns is a list of wishes, each with the score 1. */
export async function readAffinity(reading: Reading, source: TableSource): Promise<ScoredRows> {
  const table = await reading.open(AFFINITY, source);
  for (const { sheet, layout } of table.files) {
    const others = otherColumns(layout).map(({ name }) => name);
    if (layout.positions.has('score') || others.length === 0) continue;
    throw new InputError(
      `${sheet.name}: no column is recognised as the score. If it is among ${examples(others, shownWords)}, name it ` +
        'with --columns affinity.score=NAME. A list of wishes has only two columns.',
    );
  }
  const scores: number[] = [];
  const pairs = await readPairRows(table, ({ score }, row) => {
    const value = score === BLANK_CELLS ? 1 : numberIn(score.text(row).replace(',', '.'));
    if (!(Math.abs(value) <= 1)) throw new RowError(row, 'the score must be a number from -1 to 1.');
    scores.push(value);
  });
  return { ...pairs, scores };
}
