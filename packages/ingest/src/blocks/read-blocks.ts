import type { DateOrder, InputSettings } from '@convene/settings';
import { type Block, LongLine, openBlock } from '@convene/tables';
import type { Surroundings } from '@convene/tasks';
import { Dictionary, type DictionaryData } from '../cells/dictionary.ts';
import { CHECKINS } from '../columns/kinds.ts';
import type { Layout } from '../columns/layout.ts';
import { type CategoriesMet, CategoryReader } from '../network/category-reader.ts';
import { CategoryTree } from '../network/category-tree.ts';
import { CheckinColumns } from '../network/checkin-columns.ts';
import { CheckinReader, type Tally } from '../network/checkin-reader.ts';
import type { Doubt } from '../network/time-doubts.ts';
import { InputTable } from '../tables/input-table.ts';
import { Ledger, type LedgerPage } from '../tables/ledger.ts';
import { TimeReader } from '../time/time-reader.ts';
import { Zones } from '../time/zones.ts';
import { type Parcels, packParcels } from './parcels.ts';

/** One block of a large file, or several small files. */
export interface BlocksToRead extends Partial<Pick<InputSettings, 'dateFormat' | 'timezone'>> {
  readonly blocks: readonly {
    readonly block: Block;
    readonly layout: Omit<Layout, 'positions'> & { readonly positions: readonly [string, number][] };
    readonly user: string | undefined;
  }[];
  /** Of days and months, if some date has shown it. */
  readonly order: DateOrder | undefined;
  readonly keepsAll: boolean;
  readonly buckets: number;
  /** The first that the categories of `--venues` leave free. */
  readonly firstCode: number;
}

/** `--categories` and `--venues`, as plain data. */
export interface Lookups {
  readonly tree: CategoryTree['entries'] | undefined;
  readonly facts: ({ readonly ids: DictionaryData } & Record<'lat' | 'lon' | 'category', Int32Array>) | undefined;
}

/** What keeps a task from its rows. `block` counts within the task. */
export type Hitch = { readonly block: number } & (Doubt | { readonly about: 'out of reach' | 'long line' });

export interface BlocksRead {
  /** For each block that was read to its end. */
  readonly pages: readonly (LedgerPage & { readonly rows: number })[];
  readonly outcome: Hitch | { parcels: Parcels; codes: Int32Array; categories: CategoriesMet; tally: Tally };
}

/** Zones are slow to ask, and are the same for every run. */
let zones: Zones | undefined;

export function zonesOfThread(): Zones {
  zones ??= new Zones();
  return zones;
}

function lookUp(lookups: Lookups | undefined) {
  const { tree, facts } = lookups ?? {};
  return {
    tree: tree && new CategoryTree(tree),
    facts: facts && { ...facts, ids: Dictionary.from(facts.ids), names: [] },
  };
}

/** A task: reads some blocks of the check-ins, and sorts their rows into parcels. */
export async function readBlocks(
  task: BlocksToRead,
  { folders, remembered }: Surroundings<Lookups | undefined>,
): Promise<BlocksRead> {
  const { tree, facts } = remembered(lookUp);
  const categories = new CategoryReader(tree, task.firstCode);
  const times = Object.assign(new TimeReader(task, zonesOfThread()), { order: task.order });
  const reader = new CheckinReader({ times, categories, facts }, new CheckinColumns());
  const pages: BlocksRead['pages'][number][] = [];
  for (const [at, { block, layout, user }] of task.blocks.entries()) {
    const sheet = openBlock(block, folders);
    if (!sheet) return { pages, outcome: { block: at, about: 'out of reach' } };
    const ledger = new Ledger(task.keepsAll);
    const file = { sheet, user, layout: { ...layout, positions: new Map(layout.positions) } };
    let count = 0;
    try {
      for await (const rows of new InputTable(CHECKINS.name, CHECKINS, [file], ledger).rows()) {
        const doubt = reader.addRows(rows, ledger);
        if (doubt) return { pages, outcome: { block: at, ...doubt } };
        count += rows.size;
      }
    } catch (error) {
      if (error instanceof LongLine) return { pages, outcome: { block: at, about: 'long line' } };
      throw error;
    }
    pages.push({ ...ledger.page(), rows: count });
  }
  return {
    pages,
    outcome: { ...packParcels(reader.columns, task.buckets), categories: categories.met(), tally: reader.tally() },
  };
}
