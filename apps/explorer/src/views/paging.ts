import type { Page } from '../answers.ts';

const PAGE_ROWS = 25;

/** A page past the end is the last one, so that a bookmark outlives a shorter list. */
export function pageOf<Item, Row>(items: readonly Item[], asked: number, rowOf: (item: Item) => Row): Page<Row> {
  const pages = Math.max(1, Math.ceil(items.length / PAGE_ROWS));
  const page = Math.min(asked, pages);
  const rows = items.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS).map(rowOf);
  return { page, pages, total: items.length, rows };
}
