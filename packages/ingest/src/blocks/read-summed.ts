// Reads many check-ins without ever holding them: blocks become parcels, and the parcels of each bucket become habits.
import { type Census, type Habits, packLists } from '@convene/core';
import type { SimilaritySettings } from '@convene/settings';
import { SPAN_BYTES } from '@convene/tables';
import { decode, perform, type TaskContext } from '@convene/tasks';
import { completeCensus, type Groundwork, type ReadSettings } from '../network/census.ts';
import { CheckinColumns } from '../network/checkin-columns.ts';
import { CheckinReader } from '../network/checkin-reader.ts';
import { noteLeftInUtc } from '../network/notes.ts';
import { type Input, readAccepted, readWhole } from '../network/read-network.ts';
import { refuseSwappedColumns } from '../network/venue-facts.ts';
import { TimeReader } from '../time/time-reader.ts';
import { Depot } from './depot.ts';
import { handOutBlocks } from './hand-out-blocks.ts';
import { type Bucket, joinHabits, joinStarts } from './join-habits.ts';
import { cellsOf, packParcels } from './parcels.ts';
import type { CategoryKey, sumBucket } from './sum-bucket.ts';

export interface SummedInput extends Input<Census> {
  /** Only once, so that their memory is free as soon as the signals are made. */
  takeHabits(): Habits;
}

/** How the work is cut up. It changes no result. */
export interface Grain {
  readonly blockBytes: number;
  /** Fewer rows than a bucket's are read sooner than they are handed out. */
  readonly bucketRows: number;
}

const GRAIN: Grain = { blockBytes: SPAN_BYTES, bucketRows: 250_000 };
/** Each block has a parcel for each bucket, so past this the buckets grow instead. */
const MOST_BUCKETS = 256;

/** For a format that only DuckDB or a library can take apart. */
async function readHere({ reading, tables, categories, facts }: Groundwork, depot: Depot, rows: number): Promise<void> {
  const reader = new CheckinReader(
    { times: new TimeReader(reading.settings), categories, facts },
    new CheckinColumns(),
  );
  const store = (): void => {
    const { parcels, codes } = packParcels(reader.columns, depot.buckets);
    depot.store(depot.codes.length, parcels, codes);
    reader.columns = new CheckinColumns();
  };
  await reader.read(tables.checkins, reading.control, () => reader.columns.count >= rows && store());
  store();
  depot.count(reader.tally());
}

async function readInBlocks(
  groundwork: Groundwork,
  settings: SimilaritySettings,
  context: TaskContext,
  grain: Grain,
): Promise<SummedInput> {
  const { reading, tables, idTables, people } = groundwork;
  const { files, rowEstimate } = tables.checkins;
  const spill = await reading.workspace.spill();
  const depot = new Depot(spill, Math.min(MOST_BUCKETS, Math.ceil(rowEstimate / grain.bucketRows)));
  if (files.every(({ sheet }) => sheet.blocks)) {
    const blocks = files.flatMap(
      (file) => file.sheet.blocks?.(grain.blockBytes).map((block) => ({ file, block })) ?? [],
    );
    await handOutBlocks(groundwork, blocks, { depot, blockBytes: grain.blockBytes }, context);
  } else await readHere(groundwork, depot, grain.bucketRows);
  refuseSwappedColumns(tables.checkins, depot.tally);

  const nodes = packLists(depot.codes);
  const categoryNotes: string[] = [];
  const categories = groundwork.categories.finish(nodes.items, categoryNotes);
  const { categoryLevel, homeCell } = settings;
  const buckets: Bucket[] = [];
  let leftInUtc = 0;
  await perform<typeof sumBucket>(context, {
    name: 'habits',
    step: 'sumBucket',
    count: depot.buckets,
    shared: { nodes, parent: categories.parent } satisfies CategoryKey,
    inputOf: (bucket) => ({
      parcels: depot.parcelsOf(bucket),
      settings: { categoryLevel, homeCell, hasFriends: Boolean(tables.friends) },
    }),
    accept(summed) {
      const ids = cellsOf(summed.ids);
      const [first, { length }] = [spill.add(summed.habits), summed.habits];
      const users = ids.start.map((_, at) => people.add(ids, at));
      buckets.push({ users, starts: summed.starts, habits: fetcher(first, length) });
      leftInUtc += summed.leftInUtc;
    },
  });
  function fetcher(first: number, length: number): () => Habits {
    return () => decode(spill.readInto(new Uint8Array(length), first));
  }

  const { habits, ...network } = await completeCensus(groundwork, depot.tally, (numbers, userCount) => {
    reading.notes.push(...noteLeftInUtc(leftInUtc), ...categoryNotes);
    const numbered = buckets.map((bucket) => ({ ...bucket, users: bucket.users.map((entry) => numbers[entry]) }));
    return {
      checkins: { start: joinStarts(numbered, 'checkins', userCount) },
      categories,
      habits: joinHabits(numbered, userCount),
    };
  });
  return { network, idTables, takeHabits: once(habits) };
}

function once(habits: Habits | undefined): () => Habits {
  return () => {
    const taken = habits as Habits;
    habits = undefined;
    return taken;
  };
}

/** As `readInput`, for a job that needs only the users' habits. Many check-ins are read by the runner's tasks. */
export function readSummedInput(
  settings: ReadSettings & SimilaritySettings,
  context: TaskContext,
  grain = GRAIN,
): Promise<Input | SummedInput> {
  return readAccepted<Input | SummedInput>(settings, context, false, (groundwork) =>
    groundwork.tables.checkins.rowEstimate < grain.bucketRows
      ? readWhole(groundwork)
      : readInBlocks(groundwork, settings, context, grain),
  );
}
