import { counted, countedAmong, listed, withCommas } from '@convene/core';
import type { Summary } from '@convene/jobs';

const LABEL_WIDTH = 15;

/** A line for each cause, such as `3 rows of checkins: no user (checkins.csv:17)`. */
export function setAsideLines({ tables }: Pick<Summary, 'tables'>): string[] {
  return Object.entries(tables).flatMap(([table, { causes }]) =>
    causes.map(({ cause, rows, where }) => `${counted(rows, 'row')} of ${table}: ${cause} (${where.join(', ')})`),
  );
}

function softRuleLines({ softRules }: Summary): string[] {
  const inWords = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return Object.entries(softRules).map(
    ([label, counts]) =>
      `${label}: ${listed(Object.entries(counts).map(([name, count]) => counted(count, inWords(name).replace('pairs', 'pair'), inWords(name))))}`,
  );
}

/** A run's summary for people. */
export function summaryText(summary: Summary): string {
  const { users, unplaced, groups, rows, missingSignals } = summary;
  const sizes = Object.entries(summary.sizes).map(([size, count]) => `${withCommas(count)} of ${size}`);
  const signals = Object.entries(summary.bySignal)
    .filter(([signal]) => !missingSignals.includes(signal))
    .map(([signal, distance]) => `${signal} ${distance.toFixed(3)}`);
  // With no signal at all, every distance is 1 and says nothing.
  const measured = signals.length > 0 ? groups : 0;
  const ifAny = (count: number, line: string): string[] => (count > 0 ? [line] : []);
  const sections: Record<string, readonly string[]> = {
    Sizes: ifAny(groups, listed(sizes)),
    'Mean distance': ifAny(measured, `${summary.meanDistance.toFixed(4)} (${signals.join(', ')})`),
    'Widest pair': ifAny(summary.widestKm, `${summary.widestKm.toFixed(1)} km between homes`),
    'Worst groups': ifAny(
      measured - 1,
      summary.worstGroups.map((worst) => `${worst.group} (${worst.meanDistance.toFixed(3)})`).join(', '),
    ),
    Unplaced: Object.entries(summary.unplacedBy).map(([reason, count]) => `${withCommas(count)}: ${reason}`),
    Rules: softRuleLines(summary),
    'Check-ins': [
      ...ifAny(rows.read, `${withCommas(rows.read)} read, ${withCommas(rows.setAside)} set aside`),
      ...ifAny(rows.withoutPosition, `${withCommas(rows.withoutPosition)} used without a position`),
    ],
    'Set aside': setAsideLines(summary),
    Notes: summary.notes,
  };
  const placed = countedAmong(users - unplaced, users, 'user');
  return [
    `Put ${placed} in ${counted(groups, 'group')} in ${summary.seconds.total.toFixed(1)} s.`,
    ...Object.entries(sections).flatMap(([label, lines]) =>
      lines.map((line, at) => `  ${(at === 0 ? label : '').padEnd(LABEL_WIDTH)}${line}`),
    ),
  ].join('\n');
}
