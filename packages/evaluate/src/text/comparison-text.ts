import { withCommas } from '@convene/core';
import type { Comparison } from '../compare/compare.ts';
import type { InputFacts } from '../results.ts';
import { figure, page, presentSignals, sampleText, textTable } from './layout.ts';

/** Groups that exceed the size by this much share one row. */
const OVERSIZE = 4;

function sizeRows({ methods, sample }: Comparison): string[][] {
  const last = sample.size + OVERSIZE;
  const rowOf = (size: string): number => Math.min(last, Number(size));
  const rows = [...new Set(methods.flatMap(({ sizes }) => Object.keys(sizes).map(rowOf)))].sort((a, b) => a - b);
  return rows.map((row) => [
    row === last ? `${row}+` : `${row}`,
    ...methods.map(({ sizes, groups }) => {
      const count = Object.entries(sizes).reduce((sum, [size, some]) => sum + (rowOf(size) === row ? some : 0), 0);
      return count > 0 ? figure((100 * count) / groups, 1) : '';
    }),
  ]);
}

/** Tables 2 to 5 of the grouping paper, for people. */
export function comparisonText(comparison: Comparison, input: InputFacts): string {
  const { sample, weightings, methods } = comparison;
  const header = ['grouped by', ...weightings.map(({ name }) => name)];
  return page(
    [`Comparing on ${sampleText(sample)}.`, ...comparison.notes].join('\n'),
    textTable(
      `Table 2. Each signal alone and all combined, each judged by its own weights (--method ${sample.method})`,
      [
        header,
        ['Silhouette', ...weightings.map(({ silhouette }) => figure(silhouette))],
        ['Mean distance', ...weightings.map(({ meanDistance }) => figure(meanDistance))],
      ],
    ),
    textTable("Table 3. Each signal's mean distance in those groups", [
      header,
      ...presentSignals(input).map((signal) => [signal, ...weightings.map(({ bySignal }) => figure(bySignal[signal]))]),
    ]),
    textTable('Table 4. Groups of each size, in per cent', [
      ['size', ...methods.map(({ method }) => method)],
      ...sizeRows(comparison),
    ]),
    textTable('Table 5. Mean distance by method, with and without the groups of under four', [
      ['method', 'groups', 'distance', 'to k-way', 'silhouette', 'users in 1-3', 'without them'],
      ...methods.map((trial) => [
        trial.method,
        withCommas(trial.groups),
        figure(trial.meanDistance, 4),
        figure(trial.ratioToKWay),
        figure(trial.silhouette),
        withCommas(trial.usersUnderFour),
        figure(trial.meanDistanceFromFour, 4),
      ]),
    ]),
  );
}
