// Which rows of the roster `--where` lets take part.
import {
  ABSENCE_HEADER,
  countedAmong,
  examples,
  InputError,
  IS_COMING,
  IS_NOT_COMING,
  listed,
  numberIn,
  plainText,
  type Roster,
  rosterColumn,
  STATUS_HEADER,
  shownTag,
  splitTags,
} from '@convene/core';
import { type WhereClause, whereClause } from '@convene/settings';
import type { Rows } from '../tables/rows.ts';

const VALUES_SHOWN = 8;

/** The same for all spellings of a tag, and for equal numbers. */
function tagKey(tag: string): string {
  // Long ids and telephone numbers would be rounded into each other.
  const number = tag.length > 15 ? Number.NaN : numberIn(tag, true);
  return Number.isNaN(number) ? plainText(tag) : String(number);
}

function wholeKey(text: string): string {
  return [...new Set(splitTags(text).map(tagKey))].sort().join(';');
}

/** The keys of all values that match a cell: each tag, all of them together, and a number with a decimal comma. */
function keysOf(cell: string): string[] {
  return [...splitTags(cell).map(tagKey), wholeKey(cell), tagKey(cell)];
}

/** The tags of some cells, each in one spelling. */
function valuesIn(cells: readonly string[]): string {
  const spellings = new Map(
    cells
      .flatMap(splitTags)
      .sort()
      .map((tag) => [tagKey(tag), tag]),
  );
  const shown = new Set([...spellings.values()].map(shownTag));
  if (cells.includes('')) shown.add('a blank');
  return examples([...shown], String, VALUES_SHOWN);
}

/** One use of the option. It remembers the cells that it has seen, to say what they were. */
class Condition {
  readonly header: string;
  /** It asks whether someone is coming, which a later answer may change, and not which event a row is about. */
  readonly isStatus: boolean;
  private readonly clause: WhereClause;
  private readonly wanted: readonly string[];
  private readonly verdicts = new Map<string, boolean>();

  constructor(
    readonly text: string,
    columns: ReadonlyMap<string, unknown> | undefined,
  ) {
    this.clause = whereClause(text) as WhereClause;
    [this.header] = rosterColumn(columns && { columns }, '--where', this.clause.column);
    this.wanted = this.clause.values.map(wholeKey);
    this.isStatus =
      [STATUS_HEADER, ABSENCE_HEADER].some((words) => words.test(this.header)) ||
      this.clause.values.every((value) => /\D/.test(value) && (IS_COMING.test(value) || IS_NOT_COMING.test(value)));
  }

  holdsFor(cell: string): boolean {
    const holds =
      this.verdicts.get(cell) ?? keysOf(cell).some((key) => this.wanted.includes(key)) !== this.clause.isNegated;
    this.verdicts.set(cell, holds);
    return holds;
  }

  /** The values that were asked for, and that no row has. */
  strayValues(): string[] {
    const seen = new Set([...this.verdicts.keys()].flatMap(keysOf));
    return this.clause.values.filter((_, at) => !seen.has(this.wanted[at]));
  }

  describeColumn(): string {
    return `The column ${this.clause.column} has ${valuesIn([...this.verdicts.keys()])}.`;
  }

  /** What the rows that fail have, so that a slip in one of them is seen. Nothing, if none fails. */
  describeFailures(): string[] {
    const cells = [...this.verdicts].filter(([, holds]) => !holds).map(([cell]) => cell);
    return cells.length > 0 ? [`${valuesIn(cells)} in ${this.clause.column}`] : [];
  }
}

/** A cell by its header, whether or not its column has a role. */
export function cellUnder(header: string, { others, cells, file: { layout } }: Rows<string>, row: number): string {
  const other = others.get(header);
  if (other) return other.text(row);
  for (const [role, at] of layout.positions) if (layout.header?.[at] === header) return cells[role].text(row);
  return '';
}

export class RowFilter {
  private readonly conditions: readonly Condition[];
  private readonly leftOut = new Set<string>();
  private seen = 0;
  private passed = 0;

  /** `headers` are those of the roster, if there is one. */
  constructor(where: readonly string[], headers: readonly string[] | undefined) {
    const columns = headers && new Map(headers.map((header) => [header, undefined]));
    this.conditions = where.map((text) => new Condition(text, columns));
  }

  /** Whether the row is about the event that is asked for, whatever its status. It counts nothing. */
  concerns(rows: Rows<string>, row: number): boolean {
    return this.conditions.every((one) => one.isStatus || one.holdsFor(cellUnder(one.header, rows, row)));
  }

  passes(rows: Rows<string>, row: number): boolean {
    // Every condition sees every row, so that none takes a value for absent which another has filtered out.
    const failed = this.conditions.filter((one) => !one.holdsFor(cellUnder(one.header, rows, row)));
    this.seen++;
    if (failed.length === 0) this.passed++;
    else this.leftOut.add(rows.cells.user.text(row));
    return failed.length === 0;
  }

  /** After the last row: notes what was left out, and refuses to leave nobody. */
  finish(notes: string[]): Roster['filter'] {
    const { conditions, seen, passed, leftOut } = this;
    if (conditions.length === 0) return undefined;
    if (passed === 0 && seen > 0) {
      const asked = listed(conditions.map(({ text }) => `--where ${text}`));
      const columns = new Set(conditions.map((condition) => condition.describeColumn()));
      throw new InputError(`No row of --users passes ${asked}. ${[...columns].join(' ')}`);
    }
    if (passed < seen) {
      const failures = conditions.flatMap((condition) => condition.describeFailures()).join('; ');
      notes.push(`--where leaves out ${countedAmong(seen - passed, seen, 'row')} of --users, with ${failures}.`);
    }
    for (const condition of conditions) {
      const stray = condition.strayValues().map((value) => JSON.stringify(value));
      if (stray.length > 0)
        notes.push(`--where ${condition.text}: nobody has ${listed(stray, 'or')}. ${condition.describeColumn()}`);
    }
    return { headers: conditions.map(({ header }) => header), leftOut };
  }
}
