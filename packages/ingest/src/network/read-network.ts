import { type Census, type Control, InputError, type Network, type VenueNetwork } from '@convene/core';
import type { IdTables } from '../lists/id-tables.ts';
import { Reading } from '../tables/reading.ts';
import { TimeReader } from '../time/time-reader.ts';
import { completeCensus, type Groundwork, type ReadSettings, readBeforeCheckins } from './census.ts';
import { CheckinColumns } from './checkin-columns.ts';
import { CheckinReader } from './checkin-reader.ts';
import { noteLeftInUtc } from './notes.ts';
import { refuseSwappedColumns } from './venue-facts.ts';
import { collectVenues } from './venues.ts';
import { placeZonelessTimes } from './zoneless.ts';

/** An estimate comes from the first rows, or from what a file claims, so it is trusted only this far. */
const MAX_RESERVED_ROWS = 1 << 26;
const RESERVE_MARGIN = 1.1;

/** All that one run reads. Each file was read once, as one version. */
export interface Input<Read extends Census = Network> {
  readonly network: Read;
  readonly idTables: IdTables;
}

/** Reads the check-ins on this thread, and keeps every one. The result has venues if the groundwork has their labels. */
export async function readWhole(groundwork: Groundwork): Promise<Input & { times: TimeReader }> {
  const { reading, tables, idTables, categories, facts, labels, listing, people } = groundwork;
  const times = new TimeReader(reading.settings);
  const columns = new CheckinColumns(people, labels !== undefined);
  columns.reserve(Math.min(MAX_RESERVED_ROWS, Math.ceil(tables.checkins.rowEstimate * RESERVE_MARGIN)));
  const reader = new CheckinReader({ times, categories, facts, labels }, columns);
  await reader.read(tables.checkins, reading.control);
  refuseSwappedColumns(tables.checkins, reader.tally());
  const { visits, ...network } = await completeCensus(groundwork, reader.tally(), (numbers, userCount) => {
    const leftInUtc = placeZonelessTimes(columns, times.zones);
    times.counts.asWritten += leftInUtc;
    times.counts.byPosition += columns.zoneless.rows.length - leftInUtc;
    reading.notes.push(...noteLeftInUtc(leftInUtc));
    const { venue, time, ...checkins } = columns.gather(numbers, userCount);
    return { checkins, categories: categories.finish(checkins.category, reading.notes), visits: { venue, time } };
  });
  if (!labels) return { network, idTables, times };
  const checkins = { ...network.checkins, ...visits };
  const listings = facts && (await listing?.finish(facts, () => categories.treeOf(() => true).nodeOfCode));
  const venues = collectVenues(checkins, reader, labels);
  return { network: { ...network, checkins, venues, listings } as VenueNetwork, idTables, times };
}

/** Has `read` take the check-ins, and refuses input with too many bad rows. */
export function readAccepted<Read extends Input<Census>>(
  settings: ReadSettings,
  { signal, onProgress }: Control,
  withVenues: boolean,
  read: (groundwork: Groundwork) => Promise<Read>,
): Promise<Read> {
  return Reading.run(settings, { signal, onProgress, threads: settings.threads }, async (reading) => {
    const input = await read(await readBeforeCheckins(reading, settings, withVenues));
    const refusal = reading.refusal(input.network.report.tables);
    if (refusal) throw new InputError(refusal);
    return input;
  });
}

export async function readInput(settings: ReadSettings, control: Control = {}): Promise<Input> {
  const { network, idTables } = await readAccepted(settings, control, false, readWhole);
  return { network, idTables };
}

export async function readVenueInput(settings: ReadSettings, control: Control = {}): Promise<Input<VenueNetwork>> {
  const { network, idTables } = await readAccepted(settings, control, true, readWhole);
  return { network: network as VenueNetwork, idTables };
}
