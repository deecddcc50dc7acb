import { type Habits, type Lists, listAt } from '@convene/core';
import { type HabitSettings, habitsOf } from '@convene/similarity';
import { encode, type Surroundings } from '@convene/tasks';
import { placesOf, sortedEntries } from '../cells/dictionary.ts';
import { placeZonelessTimes } from '../network/zoneless.ts';
import { type Ids, idsAt, type Parcels, unpackParcels } from './parcels.ts';
import { zonesOfThread } from './read-blocks.ts';

/** What turns the categories of any block into those of the network. */
export interface CategoryKey {
  /** For each block, the node of each of its codes. */
  readonly nodes: Lists;
  readonly parent: Int32Array;
}

export interface BucketSummed {
  /** Sorted, which makes short work of sorting those of all buckets. */
  readonly ids: Ids;
  /** Where each user's check-ins, tastes and venues start. */
  readonly starts: Record<'checkins' | 'tastes' | 'venues', Int32Array>;
  /** Encoded, since they wait on disk until everyone's place is known. */
  readonly habits: Uint8Array;
  readonly leftInUtc: number;
}

/** A task: sums up the check-ins of one bucket's users. */
export function sumBucket(
  { parcels, settings }: { parcels: Parcels; settings: HabitSettings },
  { shared }: Surroundings<CategoryKey>,
): BucketSummed {
  const columns = unpackParcels(parcels, (block) => listAt(shared.nodes, block));
  const leftInUtc = placeZonelessTimes(columns, zonesOfThread());
  const order = sortedEntries(columns.people.texts());
  const checkins = columns.gather(placesOf(order), order.length);
  const habits: Habits = habitsOf(checkins, shared, settings);
  return {
    ids: idsAt(columns.people.cells(), Int32Array.from(order)),
    starts: { checkins: checkins.start, tastes: habits.tastes.start, venues: habits.venues.start },
    habits: encode(habits),
    leftInUtc,
  };
}
