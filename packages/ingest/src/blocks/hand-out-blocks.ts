import { gatherUpTo } from '@convene/core';
import { type Block, withBytes } from '@convene/tables';
import { perform, type TaskContext } from '@convene/tasks';
import type { Groundwork } from '../network/census.ts';
import { settleDoubt } from '../network/time-doubts.ts';
import type { TableFile } from '../tables/rows.ts';
import type { Depot } from './depot.ts';
import type { BlocksRead, BlocksToRead, Hitch, Lookups, readBlocks } from './read-blocks.ts';

const TASKS_AHEAD = 4;

interface FileBlock {
  readonly file: TableFile;
  readonly block: Block;
}

function lookupsOf({ categories: { tree }, facts }: Groundwork): Lookups | undefined {
  if (!tree && !facts) return undefined;
  const { lat = [], lon = [], category = [] } = facts ?? {};
  const columns = { lat: new Int32Array(lat), lon: new Int32Array(lon), category: new Int32Array(category) };
  return { tree: tree?.entries, facts: facts && { ids: facts.ids.data(), ...columns } };
}

async function carried(blocks: readonly FileBlock[], sendsBytes: boolean): Promise<BlocksToRead['blocks']> {
  const all = [];
  for (const {
    file: { layout, user },
    block,
  } of blocks)
    all.push({
      layout: { ...layout, positions: [...layout.positions] },
      user,
      block: sendsBytes ? await withBytes(block) : block,
    });
  return all;
}

/** Makes the next few values meanwhile, since files are read and compressed off this thread. */
function lookingAhead<Value>(
  count: number,
  make: (index: number) => Promise<Value>,
): (index: number) => Promise<Value> {
  const ahead = new Map<number, Promise<Value>>();
  let next = 0;
  return (index) => {
    for (; next < Math.min(count, index + TASKS_AHEAD); next++) {
      ahead.set(next, make(next));
      // Whoever asks for it hears of a failure.
      ahead.get(next)?.catch(() => {});
    }
    const value = ahead.get(index) ?? make(index);
    ahead.delete(index);
    return value;
  };
}

/**
 * Has the runner read every block, and puts their parcels in the depot. The first task goes alone and only names its
 * file: it shows whether the threads can open that, and whether dates need an order.
 */
export async function handOutBlocks(
  groundwork: Groundwork,
  all: readonly FileBlock[],
  { depot, blockBytes }: { depot: Depot; blockBytes: number },
  context: TaskContext,
): Promise<void> {
  const {
    categories,
    tables: { checkins: table },
    reading,
  } = groundwork;
  const { ledger } = table;
  const { dateFormat, timezone } = reading.settings;
  const tasks = gatherUpTo(
    blockBytes,
    all.map(({ block }) => block.length),
  ).map((indexes) => indexes.map((at) => all[at]));
  const terms = {
    dateFormat,
    timezone,
    keepsAll: ledger.keepsAll,
    buckets: depot.buckets,
    firstCode: categories.codeCount,
  };
  const shared = lookupsOf(groundwork);
  const results: { pages: BlocksRead['pages']; hitch?: Hitch }[] = [];
  const rowsRead = new Map<TableFile, number>();
  let order = dateFormat;
  let sendsBytes = false;

  const accept = ({ pages, outcome }: BlocksRead, task: number): void => {
    results[task] = 'about' in outcome ? { pages, hitch: outcome } : { pages };
    if ('about' in outcome) return;
    const adopted = categories.adopt(outcome.categories);
    depot.store(
      task,
      outcome.parcels,
      outcome.codes.map((code) => adopted[code - terms.firstCode] ?? code),
    );
    depot.count(outcome.tally);
  };
  const overcome = async (hitch: Hitch, { file }: FileBlock): Promise<void> => {
    if ('row' in hitch)
      order = await settleDoubt(table, file, { ...hitch, row: (rowsRead.get(file) ?? 0) + hitch.row });
    else if (hitch.about === 'out of reach') sendsBytes = true;
    else {
      await file.sheet.locate([Number.POSITIVE_INFINITY]);
      throw new Error(`${file.sheet.name} has a line that is too long for a block, and not for the file.`);
    }
  };

  for (let [next, round] = [0, 1]; next < tasks.length; round++) {
    const sent = [...tasks.keys()]
      .filter((task) => !results[task] || results[task].hitch)
      .slice(0, next === 0 ? 1 : undefined);
    const blocksOf = lookingAhead(sent.length, (index) => carried(tasks[sent[index]], sendsBytes));
    await perform<typeof readBlocks>(context, {
      name: next === 0 ? `first-block-${round}` : `blocks-${round}`,
      step: 'readBlocks',
      count: sent.length,
      shared,
      inputOf: async (index) => ({ ...terms, order, blocks: await blocksOf(index) }),
      accept: (result, index) => accept(result, sent[index]),
    });
    // In the order of the rows, so that the first fault is the one that is named.
    for (; results[next] && !results[next].hitch; next++) {
      for (const [at, page] of results[next].pages.entries()) {
        const { file } = tasks[next][at];
        ledger.addPage(page, file.sheet, rowsRead.get(file) ?? 0);
        rowsRead.set(file, (rowsRead.get(file) ?? 0) + page.rows);
      }
    }
    const { hitch } = results[next] ?? {};
    if (hitch) await overcome(hitch, tasks[next][hitch.block]);
  }
}
