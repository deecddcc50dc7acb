import { InputError, type Roster, type RosterRole, shownId, shownWords } from '@convene/core';
import type { Dictionary } from '../cells/dictionary.ts';
import { PositionReader, toDegrees } from '../cells/position.ts';
import { type RoleOf, USERS } from '../columns/kinds.ts';
import { otherColumns } from '../columns/layout.ts';
import { statedColumns } from '../columns/stated.ts';
import { type InputTable, RowError } from '../tables/input-table.ts';
import type { Reading } from '../tables/reading.ts';
import type { Rows } from '../tables/rows.ts';
import { readFreeDays } from '../time/free-days.ts';
import { adviceOnClash, findReplaced, preferFullNames } from './roster-people.ts';
import { RowFilter } from './row-filter.ts';

/** The roster in the order of its rows. Its people are the first entries of the dictionary. */
export interface RosterRows {
  readonly lat: number[];
  readonly lon: number[];
  readonly freeDays: number[];
  readonly columns: Map<string, string[]>;
  readonly roles: Roster['roles'];
  /** Those who have several rows, all alike. */
  readonly repeated: Set<string>;
  readonly filter?: Roster['filter'];
}

function otherHeaders(table: InputTable<string>): string[] {
  return table.files.flatMap(({ sheet, layout }) => {
    const others = otherColumns(layout).map(({ name }) => name);
    const repeated = others.find((name, at) => others.indexOf(name) < at);
    if (repeated) throw new InputError(`${sheet.name}: two columns are called ${shownWords(repeated)}.`);
    return others;
  });
}

/** Chooses among the rows of the roster. Without one it refuses any condition. */
export function filterOf(table: InputTable<string> | undefined, where: readonly string[]): RowFilter {
  const headers = table?.files.flatMap(({ layout }) => layout.header?.filter(Boolean) ?? []);
  return new RowFilter(where, table && [...otherHeaders(table), ...(headers ?? [])]);
}

/** What a person states is a rule, so a home or a day that cannot be read stops the run. `people` must be empty. */
export async function readRosterRows(
  table: InputTable<RoleOf<typeof USERS>>,
  people: Dictionary,
  filter: RowFilter,
  { notes, settings }: Reading,
): Promise<RosterRows> {
  const isStated = statedColumns(USERS, settings.columns).some(({ role, isHint }) => role === 'user' && !isHint);
  if (!isStated) await preferFullNames(table, notes);
  const isReplaced = await findReplaced(table, filter, settings.dateFormat, notes);
  let clash: { rows: Rows<RoleOf<typeof USERS>>; row: number; id: string } | undefined;
  const columns = new Map(otherHeaders(table).map((name) => [name, [] as string[]]));
  const roles = new Map(
    table.files.flatMap(({ layout: { header, positions } }) =>
      header
        ? Array.from(
            positions,
            ([role, at]) => [header[at], (role === 'surname' ? 'user' : role) as RosterRole] as const,
          )
        : [],
    ),
  );
  const roster: RosterRows = { lat: [], lon: [], freeDays: [], columns, roles, repeated: new Set() };
  const position = new PositionReader();
  const masks = new Map<string, number | undefined>();
  await table.eachRow((rows, row) => {
    if (clash || isReplaced(rows, row) || !filter.passes(rows, row)) return;
    const { user, lat, lon, freeDays } = rows.cells;
    if (user.isBlank(row)) return table.ledger.setAside(rows, row, 'no user');
    const home = position.read(lat, lon, row);
    if (home === 'unreadable' || home === 'out of range') {
      const cause = home === 'unreadable' ? 'is not a pair of numbers' : 'is out of range; are lat and lon swapped?';
      throw new RowError(row, `the home of ${shownId(user.text(row))} ${cause}${home === 'unreadable' ? '.' : ''}`);
    }
    const days = freeDays.text(row);
    if (!masks.has(days)) masks.set(days, readFreeDays(days));
    const mask = masks.get(days);
    if (mask === undefined) {
      throw new RowError(row, `${shownWords(days)} is not a list of days, such as "Mon;Tue", "Mon-Fri" or "weekends".`);
    }
    const entry = people.add(user, row);
    const isRepeat = entry < roster.lat.length;
    if (isRepeat) roster.repeated.add(user.text(row));
    const put = <Value>(list: Value[], value: Value): void => {
      if (isRepeat && list[entry] !== value) clash ??= { rows, row, id: user.text(row) };
      list[entry] = value;
    };
    put(roster.lat, position.lat);
    put(roster.lon, position.lon);
    put(roster.freeDays, mask);
    for (const [name, values] of columns) put(values, rows.others.get(name)?.text(row) ?? '');
  });
  if (clash) {
    const advice = await adviceOnClash(table, (rows, row) => !isReplaced(rows, row) && filter.passes(rows, row));
    throw await table.errorAt(
      clash.rows,
      clash.row,
      `${shownId(clash.id)} is listed twice, with different details. ${advice}`,
    );
  }
  return { ...roster, filter: filter.finish(notes) };
}

/** Puts the roster in the order of the users, where `order` gives each user's entry. */
export function arrangeRoster(
  { lat, lon, freeDays, columns, roles, filter }: RosterRows,
  order: readonly number[],
): Roster {
  const degrees = (units: number[]): Float64Array =>
    Float64Array.from(order.map((entry) => (entry < units.length ? toDegrees(units[entry]) : Number.NaN)));
  return {
    listed: Uint8Array.from(order.map((entry) => Number(entry < lat.length))),
    lat: degrees(lat),
    lon: degrees(lon),
    freeDays: Uint8Array.from(order.map((entry) => freeDays[entry] ?? 0)),
    columns: new Map([...columns].map(([name, values]) => [name, order.map((entry) => values[entry] ?? '')])),
    roles,
    ...(filter && { filter }),
  };
}
