import { grown, indexesByLabel, sortDistinct, type Venues } from '@convene/core';
import type { Cells } from '@convene/tables';
import { type CategoryCells, type CategoryReader, NO_CATEGORY } from './category-reader.ts';

/** Keeps every category that any row gives a venue, even one that is outranked, or on a row that is set aside. */
export class VenueLabels {
  /** A venue is its id, or its entry among the venues that have check-ins. */
  private readonly venues: (string | number)[] = [];
  private readonly codes: number[] = [];
  /** For each entry, its last two codes, less `NO_CATEGORY`. Most visits only repeat them. */
  private latest = new Int32Array(1024);

  constructor(private readonly categories: CategoryReader) {}

  /** For a check-in that is used, whose category is `code`. */
  addVisit(entry: number, code: number, cells: CategoryCells, row: number): void {
    this.latest = grown(this.latest, 2 * entry + 2);
    this.addUnlessRepeated(entry, 0, code);
    if (!cells.categoryId.isBlank(row)) this.addUnlessRepeated(entry, 1, this.categories.byName(cells, row));
  }

  /** For any other row. */
  addRow(ids: Cells, cells: CategoryCells, row: number): void {
    for (const code of new Set([this.categories.byId(cells, row), this.categories.byName(cells, row)])) {
      this.add(ids.text(row), code);
    }
  }

  /** `ids` are the venues in their final order, and `numbers` gives each entry's place in it. */
  finish(ids: readonly string[], numbers: Int32Array): Pick<Venues, 'labels' | 'labelTree'> {
    let numberOf: Map<string, number> | undefined;
    const venues = Int32Array.from(this.venues, (venue) => {
      if (typeof venue === 'number') return numbers[venue];
      numberOf ??= new Map(ids.map((id, number) => [id, number]));
      return numberOf.get(venue) ?? -1;
    });
    const { categories, nodeOfCode } = this.categories.treeOf(() => true);
    const { start, items } = indexesByLabel(venues, ids.length);
    return {
      labels: sortDistinct({ start, items: items.map((at) => nodeOfCode[this.codes[at]]) }),
      labelTree: categories,
    };
  }

  private addUnlessRepeated(entry: number, slot: number, code: number): void {
    if (this.latest[2 * entry + slot] === code - NO_CATEGORY) return;
    this.latest[2 * entry + slot] = code - NO_CATEGORY;
    this.add(entry, code);
  }

  private add(venue: string | number, code: number): void {
    if (code < 0) return;
    this.venues.push(venue);
    this.codes.push(code);
  }
}
