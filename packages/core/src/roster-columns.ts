import { InputError } from './errors.ts';
import type { Roster } from './network.ts';
import { bareWords } from './quoting.ts';

/** A column of the roster. Equal values have equal labels, and a blank is -1. */
export interface LabelColumn {
  readonly name: string;
  readonly labels: Int32Array;
}

/** Case and spacing make no new value, and no new column name. */
function plain(text: string): string {
  return text.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** The cells, by user, of the column that an option names. */
function cellsOf(roster: Roster | undefined, option: string, name: string): readonly string[] {
  if (!roster) throw new InputError(`${option} ${name} names a column of --users, which was not given.`);
  const cells = [...roster.columns].find(([header]) => plain(header) === plain(name))?.[1];
  if (cells) return cells;
  const known = [...roster.columns.keys()].map(bareWords).join(', ') || 'none';
  throw new InputError(`${option} ${name}: --users has no such column. Its further columns are: ${known}.`);
}

export function labelColumn(roster: Roster | undefined, option: string, name: string): LabelColumn {
  const cells = cellsOf(roster, option, name);
  const labelOfPlain = new Map([['', -1]]);
  const labelOfWritten = new Map<string, number>();
  for (const written of new Set(cells)) {
    const value = plain(written);
    if (!labelOfPlain.has(value)) labelOfPlain.set(value, labelOfPlain.size - 1);
    labelOfWritten.set(written, labelOfPlain.get(value) ?? -1);
  }
  return { name, labels: Int32Array.from(cells, (written) => labelOfWritten.get(written) ?? -1) };
}
