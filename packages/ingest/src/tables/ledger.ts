import type { RowCounts } from '@convene/core';
import type { Location, Sheet } from '@convene/tables';
import { FAULTY, type Rows } from './rows.ts';

const PLACES_SHOWN = 5;

export interface Rejected extends Location {
  readonly file: string;
  readonly cause: string;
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
  constructor(private readonly keepsAll = false) {}

  setAside({ file, state, firstRow }: Rows<string>, row: number, cause: string): void {
    state[row] = FAULTY;
    this.setAsideCount++;
    const count = (this.counts.get(cause) ?? 0) + 1;
    this.counts.set(cause, count);
    if (count > PLACES_SHOWN && !this.keepsAll) return;
    if (!this.kept.has(file.sheet)) this.kept.set(file.sheet, []);
    this.kept.get(file.sheet)?.push({ row: firstRow + row, cause });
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
