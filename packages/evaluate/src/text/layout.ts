import { counted, withCommas } from '@convene/core';
import { SIGNALS, type Signal } from '@convene/similarity';
import type { InputFacts } from '../jobs.ts';
import { printable } from '../printable.ts';
import type { Sample } from '../trial/trials.ts';

/** A title over aligned columns: the first to the left, the others to the right. */
export function textTable(title: string, rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  const lines = rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join('  '),
  );
  return [title, ...lines.map((line) => `  ${printable(line).trimEnd()}`)].join('\n');
}

/** Blocks of text with a blank line between them, less those that do not apply. */
export function page(...blocks: (string | false | null)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

export function figure(value: number | null | undefined, digits = 3): string {
  return value?.toFixed(digits).replace(/^-([0.]+)$/, '$1') ?? '-';
}

export function presentSignals({ missingSignals }: InputFacts): Signal[] {
  return SIGNALS.filter((signal) => !missingSignals.includes(signal));
}

export function sampleText({ users, of, sampled, size }: Sample): string {
  const who = sampled ? `a seeded sample of ${withCommas(users)} of the` : 'all';
  return `${who} ${counted(of, 'user')}, in groups of ${size} and with no rules`;
}
