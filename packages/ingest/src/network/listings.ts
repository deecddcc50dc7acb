import { type Listing, type Listings, meansNothing, numberIn, plainText, shownId, shownWords } from '@convene/core';
import { toDegrees } from '../cells/position.ts';
import type { RoleOf, VENUES } from '../columns/kinds.ts';
import { otherColumns } from '../columns/layout.ts';
import type { InputTable } from '../tables/input-table.ts';
import type { Rows } from '../tables/rows.ts';
import { readFreeDays } from '../time/free-days.ts';
import type { VenueFacts } from './venue-facts.ts';

type Role = RoleOf<typeof VENUES>;
type Terms = Pick<Listing, 'tables' | 'days' | 'slots' | 'cells'>;

const MOST_TABLES = 1_000_000;

/** Reads what `--venues` says about bookings: tables, days, slots and the columns that `--same` names. */
export class ListingReader {
  /** By entry of the venues' dictionary. */
  private readonly terms: Terms[] = [];
  private readonly columns: string[];
  private readonly hasTerms: boolean;
  private fault?: { rows: Rows<Role>; row: number; message: string };

  constructor(
    private readonly table: InputTable<Role>,
    same: readonly string[],
  ) {
    const headers = table.files.flatMap(({ layout }) => otherColumns(layout).map(({ name }) => plainText(name)));
    this.columns = [...new Set(same.map(plainText))].filter((name) => headers.includes(name));
    this.hasTerms = this.columns.length > 0 || (['tables', 'days', 'slots'] as const).some((role) => table.has(role));
  }

  add(entry: number, rows: Rows<Role>, row: number): void {
    if (!this.hasTerms) return;
    const terms = this.termsOn(rows, row);
    const earlier = this.terms[entry];
    if (typeof terms === 'string') this.fault ??= { rows, row, message: terms };
    else if (earlier === undefined) this.terms[entry] = terms;
    else if (JSON.stringify(earlier) !== JSON.stringify(terms)) {
      const message = `the venue ${shownId(rows.cells.venue.text(row))} is listed twice, on different terms. Give it one row, with all of its days or slots.`;
      this.fault ??= { rows, row, message };
    }
  }

  /** `labelOf` gives the node of each code of a category. */
  async finish(facts: VenueFacts, labelOf: () => Int32Array): Promise<Listings | undefined> {
    if (!this.hasTerms) return undefined;
    const { table, fault, columns } = this;
    const labels = labelOf();
    const listings = facts.ids.texts().map((id, entry): [string, Listing] => {
      const [lat, lon] = [facts.lat[entry], facts.lon[entry]].map(toDegrees);
      const label = labels[facts.category[entry]] ?? -1;
      return [id, { name: facts.names[entry], lat, lon, label, ...this.terms[entry] }];
    });
    return {
      byId: new Map(listings),
      arePartners: table.has('tables'),
      columns,
      fault: fault && (await table.errorAt(fault.rows, fault.row, fault.message)).message,
    };
  }

  /** Or else what is wrong with them. */
  private termsOn({ cells, others }: Rows<Role>, row: number): Terms | string {
    const [written, days, slots] = [cells.tables, cells.days, cells.slots].map((column) => column.text(row));
    const tables = meansNothing(written) ? -1 : numberIn(written);
    if (!meansNothing(written) && !(Number.isInteger(tables) && tables >= 0 && tables <= MOST_TABLES)) {
      return `the tables of ${shownId(cells.venue.text(row))} must be a whole number such as 2, or blank for a venue that is no partner.`;
    }
    const mask = readFreeDays(days);
    if (mask === undefined)
      return `${shownWords(days)} is not a list of days, such as "Mon;Tue", "Mon-Fri" or "weekends".`;
    const named = [...others].filter(([header]) => this.columns.includes(plainText(header)));
    const texts = Object.fromEntries(named.map(([header, column]) => [plainText(header), column.text(row)]));
    return { tables, days: mask, slots: meansNothing(slots) ? '' : slots, cells: texts };
  }
}
