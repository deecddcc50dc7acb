// All that is read of a network besides its check-ins, which may be read in two ways.
import { type Census, examples, InputError, type InputReport, type Lists, undirectedLists } from '@convene/core';
import type { InputSettings } from '@convene/settings';
import { Dictionary, placesOf, sortedEntries } from '../cells/dictionary.ts';
import { CATEGORIES, CHECKINS, pairsKind, USERS, VENUES } from '../columns/kinds.ts';
import { otherColumns } from '../columns/layout.ts';
import { type IdTableSettings, readIdTables } from '../lists/id-tables.ts';
import type { Reading } from '../tables/reading.ts';
import type { TableFile } from '../tables/rows.ts';
import { CategoryReader } from './category-reader.ts';
import { readCategoryTree } from './category-tree.ts';
import type { Tally } from './checkin-reader.ts';
import { readFriendships } from './friends.ts';
import { ListingReader } from './listings.ts';
import { noteCheckins, noteFriends, noteRoster } from './notes.ts';
import { arrangeRoster, filterOf, readRosterRows } from './roster.ts';
import { readVenueFacts } from './venue-facts.ts';
import { VenueLabels } from './venue-labels.ts';

/** `same` names the further columns of the venues that are wanted. */
export type ReadSettings = InputSettings &
  IdTableSettings & { readonly threads?: number | undefined; readonly same?: readonly string[] | undefined };

/** Opens every table before any is read, so that a wrong name or header is reported at once. */
async function openTables(
  reading: Reading,
  { checkins, friends, venues, categories, users }: InputSettings,
  keepsOthers: boolean,
) {
  return {
    checkins: await reading.open(CHECKINS, checkins),
    friends: friends && (await reading.open(pairsKind('friends'), friends)),
    venues: venues && (await reading.open({ ...VENUES, keepsOthers }, venues)),
    categories: categories && (await reading.open(CATEGORIES, categories)),
    users: users && (await reading.open(USERS, users)),
  };
}

/** A shell turns `--previous week-*.csv` into one earlier run and several files of check-ins. */
function refuseGroupsAsCheckins(files: readonly TableFile[]): void {
  for (const { sheet, layout } of files) {
    if (layout.positions.size > 1 || !otherColumns(layout).some(({ name }) => name.toLowerCase() === 'group')) continue;
    throw new InputError(
      `${sheet.name} holds groups, not check-ins. Repeat --previous for each file, or put its pattern in quotes.`,
    );
  }
}

/** Reads all that the check-ins are read against. */
export async function readBeforeCheckins(reading: Reading, settings: ReadSettings, withVenues: boolean) {
  const { notes } = reading;
  reading.control.onProgress?.({ stage: 'reading', done: 0, total: 0 });
  const { same = [] } = settings;
  const tables = await openTables(reading, settings, withVenues && same.length > 0);
  refuseGroupsAsCheckins(tables.checkins.files);
  const filter = filterOf(tables.users || undefined, settings.where);
  const idTables = await readIdTables(reading, settings);
  const categories = new CategoryReader(
    tables.categories ? await readCategoryTree(tables.categories, notes) : undefined,
  );
  const labels = withVenues ? new VenueLabels(categories) : undefined;
  const listing = withVenues && tables.venues ? new ListingReader(tables.venues, same) : undefined;
  const facts = tables.venues ? await readVenueFacts(tables.venues, categories, labels, listing) : undefined;
  // People are entered in this order: the roster, the others who checked in, and those who are only friends.
  const people = new Dictionary();
  const rosterRows = tables.users ? await readRosterRows(tables.users, people, filter, reading) : undefined;
  if (rosterRows?.repeated.size) {
    notes.push(`Listed more than once in --users, and taken as one person: ${examples([...rosterRows.repeated])}.`);
  }
  return {
    reading,
    tables,
    idTables,
    categories,
    labels,
    listing,
    facts,
    people,
    rosterRows,
    listedCount: people.size,
  };
}

export type Groundwork = Awaited<ReturnType<typeof readBeforeCheckins>>;

function friendLists(ends: Int32Array, numbers: Int32Array): Lists {
  const first = new Int32Array(ends.length / 2);
  const second = new Int32Array(ends.length / 2);
  for (let pair = 0; pair < first.length; pair++) {
    first[pair] = numbers[ends[2 * pair]];
    second[pair] = numbers[ends[2 * pair + 1]];
  }
  return undirectedLists(numbers.length, first, second);
}

/**
 * Reads the friends, once `people` has everyone who checked in. `gather` puts what is known of the check-ins in the
 * users' order, which `numbers` gives for each entry of `people`.
 */
export async function completeCensus<Gathered extends Pick<Census, 'checkins' | 'categories'>>(
  { reading, tables, people, rosterRows, listedCount }: Groundwork,
  tally: Tally,
  gather: (numbers: Int32Array, userCount: number) => Gathered,
): Promise<Census & Gathered> {
  const { notes } = reading;
  const userCount = people.size;
  const friendships = tables.friends ? await readFriendships(tables.friends, people) : new Int32Array(0);
  const counts = (await reading.account()) as InputReport['tables'];
  const ids = people.texts();
  const users = sortedEntries(ids, 0, userCount);
  const outsiders = sortedEntries(ids, userCount);
  const numbers = placesOf(users.concat(outsiders));
  const gathered = gather(numbers, userCount);
  const { start } = gathered.checkins;
  const unusable: number[] = [];
  for (let user = 0; user < userCount; user++) {
    if (start[user] === start[user + 1] && users[user] >= listedCount) unusable.push(user);
  }
  const census = {
    ...gathered,
    userIds: users.map((entry) => ids[entry]),
    unusable,
    friends: friendLists(friendships, numbers),
    outsiderIds: outsiders.map((entry) => ids[entry]),
    ...(rosterRows && { roster: arrangeRoster(rosterRows, users) }),
    report: { tables: counts, withoutPosition: tally.withoutPosition, notes },
  };
  notes.push(...noteCheckins(tables.checkins, tally, census), ...noteFriends(census), ...noteRoster(census));
  return census;
}
