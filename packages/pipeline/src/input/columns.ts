import { bareWords, InputError, type Roster } from '@convene/core';
import type { Column } from '@convene/grouping';

/** Case and spacing make no new value, and no new column name. */
function plain(text: string): string {
  return text.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** The roster's columns that a rule names. */
export function rosterColumns(roster: Roster | undefined, option: string, names: readonly string[]): Column[] {
  return names.map((name) => {
    if (!roster) throw new InputError(`${option} ${name} names a column of --users, which was not given.`);
    const values = [...roster.columns].find(([header]) => plain(header) === plain(name))?.[1];
    if (!values) {
      const known = [...roster.columns.keys()].map(bareWords).join(', ') || 'none';
      throw new InputError(`${option} ${name}: --users has no such column. Its further columns are: ${known}.`);
    }
    const labelOfPlain = new Map([['', -1]]);
    const labelOfWritten = new Map<string, number>();
    for (const written of new Set(values)) {
      const value = plain(written);
      if (!labelOfPlain.has(value)) labelOfPlain.set(value, labelOfPlain.size - 1);
      labelOfWritten.set(written, labelOfPlain.get(value) ?? -1);
    }
    return { name, labels: Int32Array.from(values, (written) => labelOfWritten.get(written) ?? -1) };
  });
}
