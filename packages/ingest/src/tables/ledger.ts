import type { RowCounts } from '@convene/core';
import type { Location, Sheet } from '@convene/tables';
import { FAULTY, type Rows } from './rows.ts';

const PLACES_SHOWN = 5;

export interface Rejected extends Location {
  readonly file: string;
  readonly cause: string;
}

/** What was counted of some rows of one sheet, as plain data. */
export interface LedgerPage {
  readonly read: number;
  readonly totals: number;
  readonly counts: readonly (readonly [cause: string, rows: number])[];
  readonly kept: readonly { readonly row: number; readonly cause: string }[];
}

/** Counts a table's rows, and remembers which were set aside and why. */
export class Ledger {
  read = 0;
  setAsideCount = 0;
  /** Lines such as `Total, 8`, which are not counted as rows. */
  totals = 0;
  private readonly counts = new Map<string, number>();
  private readonly kept = new Map<Sheet, { row: number; cause: string }[]>();

  /** Unless `keepsAll`, only the first few rows of each cause are remembered. */
  constructor(readonly keepsAll = false) {}

  setAside({ file, state, firstRow }: Rows<string>, row: number, cause: string): void {
    state[row] = FAULTY;
    if (this.count(cause, 1) <= PLACES_SHOWN || this.keepsAll) this.keep(file.sheet, firstRow + row, cause);
  }

  page(): LedgerPage {
    return { read: this.read, totals: this.totals, counts: [...this.counts], kept: [...this.kept.values()].flat() };
  }

  /** Pages come in the order of their rows. `rowsBefore` is what this one's row numbers lack. */
  addPage(page: LedgerPage, sheet: Sheet, rowsBefore: number): void {
    this.read += page.read;
    this.totals += page.totals;
    // With enough places of a cause already, a later page would only make the search for lines longer.
    for (const { row, cause } of page.kept)
      if (this.keepsAll || this.count(cause, 0) < PLACES_SHOWN) this.keep(sheet, rowsBefore + row, cause);
    for (const [cause, rows] of page.counts) this.count(cause, rows);
  }

  private count(cause: string, rows: number): number {
    this.setAsideCount += rows;
    this.counts.set(cause, (this.counts.get(cause) ?? 0) + rows);
    return this.counts.get(cause) as number;
  }

  private keep(sheet: Sheet, row: number, cause: string): void {
    if (!this.kept.get(sheet)?.push({ row, cause })) this.kept.set(sheet, [{ row, cause }]);
  }

  /** Looks up the lines of the rows that were remembered. */
  async close(): Promise<{ counts: RowCounts; rejected: Rejected[] }> {
    const rejected: Rejected[] = [];
    for (const [sheet, entries] of this.kept) {
      entries.sort((a, b) => a.row - b.row);
      const locations = await sheet.locate(
        entries.map(({ row }) => row),
        this.keepsAll,
      );
      for (const [at, { cause }] of entries.entries()) rejected.push({ ...locations[at], file: sheet.name, cause });
    }
    const causes = [...this.counts]
      .sort(([causeA, rowsA], [causeB, rowsB]) => rowsB - rowsA || (causeA < causeB ? -1 : 1))
      .map(([cause, rows]) => {
        const first = rejected.filter((entry) => entry.cause === cause).slice(0, PLACES_SHOWN);
        return { cause, rows, where: first.map(({ file, line }) => `${file}:${line}`) };
      });
    const { read, setAsideCount: setAside } = this;
    return { counts: { read, used: read - setAside, setAside, causes }, rejected };
  }
}
