import { counted, inColumns, withCommas } from '@convene/core';
import { printable } from '../printable.ts';
import type { InputFacts } from '../results.ts';
import type { Sample } from '../trial/trials.ts';

/** A title over indented columns. */
export function textTable(title: string, rows: readonly (readonly string[])[]): string {
  return [title, ...inColumns(rows).map((line) => `  ${printable(line).trimEnd()}`)].join('\n');
}

/** Blocks of text with a blank line between them, less those that do not apply. */
export function page(...blocks: (string | false | null)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

export function figure(value: number | null | undefined, digits = 3): string {
  return value?.toFixed(digits).replace(/^-([0.]+)$/, '$1') ?? '-';
}

export function presentSignals({ weights, missingSignals }: InputFacts): string[] {
  return Object.keys(weights).filter((signal) => !missingSignals.includes(signal));
}

export function sampleText({ users, of, sampled, size }: Sample): string {
  const who = sampled ? `a seeded sample of ${withCommas(users)} of the` : 'all';
  return `${who} ${counted(of, 'user')}, in groups of ${size} and with no rules`;
}
