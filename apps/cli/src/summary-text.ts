import { bareWords, counted, countedAmong, type GroupName, listed, withCommas } from '@convene/core';
import { ruleLines } from '@convene/evaluate/rules';
import type { InputCheck, Summary } from '@convene/jobs';

import { changeLines, roundLines } from './history-text.ts';

const LABEL_WIDTH = 15;

/** A line for each cause, such as `3 rows of checkins: no user (checkins.csv:17)`. */
export function setAsideLines({ tables }: Pick<Summary, 'tables'>): string[] {
  return Object.entries(tables).flatMap(([table, { causes }]) =>
    causes.map(({ cause, rows, where }) => `${counted(rows, 'row')} of ${table}: ${cause} (${where.join(', ')})`),
  );
}

function ifAny(count: number, line: string): string[] {
  return count > 0 ? [line] : [];
}

function sizesText(sizes: Summary['sizes']): string {
  return listed(Object.entries(sizes).map(([size, count]) => `${withCommas(count)} of ${size}`));
}

function blankLines({ blanks }: Pick<Summary, 'blanks'>): string[] {
  const columns = Object.entries(blanks).filter(([, count]) => count > 0);
  return ifAny(
    columns.length,
    listed(columns.map(([header, count]) => `${withCommas(count)} in ${bareWords(header)}`)),
  );
}

function labelled(sections: Record<string, readonly string[]>): string[] {
  return Object.entries(sections).flatMap(([label, lines]) =>
    lines.map((line, at) => `  ${(at === 0 ? label : '').padEnd(LABEL_WIDTH)}${line}`),
  );
}

/** What `check` foresees, in the words of a summary. Nothing, if there is no plan. */
export function planText(check: InputCheck): string | undefined {
  if (!check.plan) return undefined;
  const { users, groups, sizes, withoutSeat } = check.plan;
  return [
    `The plan has seats for ${countedAmong(users - withoutSeat, users, 'user')} in ${counted(groups, 'group')}.`,
    ...labelled({
      Sizes: ifAny(groups, sizesText(sizes)),
      Shortfalls: check.shortfalls,
      Blanks: blankLines(check),
    }),
  ].join('\n');
}

/** A run's summary for people. */
export function summaryText(summary: Summary<GroupName>): string {
  const { users, unplaced, groups, rows, missingSignals } = summary;
  const signals = Object.entries(summary.bySignal)
    .filter(([signal]) => !missingSignals.includes(signal))
    .map(([signal, distance]) => `${signal} ${distance.toFixed(3)}`);
  // With no signal at all, every distance is 1 and says nothing.
  const measured = signals.length > 0 ? groups : 0;
  const sections: Record<string, readonly string[]> = {
    Sizes: ifAny(groups, sizesText(summary.sizes)),
    'Mean distance': ifAny(measured, `${summary.meanDistance.toFixed(4)} (${signals.join(', ')})`),
    'Widest pair': ifAny(summary.widestKm, `${summary.widestKm.toFixed(1)} km between homes`),
    'Worst groups': ifAny(
      measured - 1,
      summary.worstGroups
        .map(
          ({ group, round, meanDistance }) =>
            `${group}${round ? ` in round ${round}` : ''} (${meanDistance.toFixed(3)})`,
        )
        .join(', '),
    ),
    Rounds: roundLines(summary, measured > 0),
    Changes: summary.changes ? changeLines(summary.changes) : [],
    Unplaced: Object.entries(summary.unplacedBy).map(([reason, count]) => `${withCommas(count)}: ${reason}`),
    Shortfalls: summary.shortfalls,
    Rules: ruleLines(summary),
    Blanks: blankLines(summary),
    'Check-ins': [
      ...ifAny(rows.read, `${withCommas(rows.read)} read, ${withCommas(rows.setAside)} set aside`),
      ...ifAny(rows.withoutPosition, `${withCommas(rows.withoutPosition)} used without a position`),
    ],
    'Set aside': setAsideLines(summary),
    Notes: summary.notes,
  };
  const made = summary.rounds
    ? `Planned ${counted(summary.rounds.length, 'round')} for ${counted(users, 'user')}, with ${counted(groups, 'group')},`
    : `Put ${countedAmong(users - unplaced, users, 'user')} in ${counted(groups, 'group')}`;
  return [`${made} in ${summary.seconds.total.toFixed(1)} s.`, ...labelled(sections)].join('\n');
}
