import type { Grouping } from '@convene/core';
import type { InputSettings, TableSource } from '@convene/settings';
import { type ReadControl, Reading } from '../tables/reading.ts';
import { readAffinity, type ScoredRows } from './affinity.ts';
import { readGrouping } from './groups.ts';
import { readHistory } from './history.ts';
import { type PairRows, readPairs } from './pairs.ts';

/** The tables that speak of people by id, and add nobody to the network. */
export interface IdTables {
  readonly together?: PairRows | undefined;
  readonly apart?: PairRows | undefined;
  readonly truth?: PairRows | undefined;
  readonly affinity?: ScoredRows | undefined;
  readonly pin?: Grouping<string> | undefined;
  readonly groups?: Grouping<string> | undefined;
  /** The runs of each table, oldest first. */
  readonly previous: readonly (readonly Grouping<string>[])[];
}

/** A job has those of these settings that its options name. */
export type IdTableSettings = { readonly [Key in Exclude<keyof IdTables, 'previous'>]?: TableSource | undefined } & {
  readonly previous?: readonly TableSource[];
  readonly round?: number | undefined;
};

export async function readIdTables(reading: Reading, settings: IdTableSettings): Promise<IdTables> {
  const { together, apart, truth, affinity, pin, groups } = settings;
  const previous: Grouping<string>[][] = [];
  for (const run of settings.previous ?? []) previous.push(await readHistory(reading, run));
  const given = groups === undefined ? undefined : await readGrouping(reading, groups, 'groups', settings.round);
  // A round was made so as to avoid the meetings of the others.
  if (given?.otherRounds.length) previous.unshift(given.otherRounds);
  return {
    together: together === undefined ? undefined : await readPairs(reading, together, 'together'),
    apart: apart === undefined ? undefined : await readPairs(reading, apart, 'apart'),
    truth: truth === undefined ? undefined : await readPairs(reading, truth, 'truth'),
    affinity: affinity === undefined ? undefined : await readAffinity(reading, affinity),
    pin: pin === undefined ? undefined : (await readGrouping(reading, pin, 'pin')).grouping,
    groups: given?.grouping,
    previous,
  };
}

/** For a job that has ids of its own, and so no network. */
export function readIdTablesAlone(
  settings: IdTableSettings & Partial<InputSettings>,
  control: ReadControl = {},
): Promise<IdTables> {
  return Reading.run(settings, control, (reading) => readIdTables(reading, settings));
}
