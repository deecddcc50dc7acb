import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { categoryPath, listAt } from '@convene/core';
import { inputOptions, resolveGiven } from '@convene/settings';
import { DuckDBInstance } from '@duckdb/node-api';
import { afterAll } from 'vitest';
import { readIdTablesAlone, readVenueInput } from '../index.ts';

export const folder = mkdtempSync(join(tmpdir(), 'convene-test-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

let fileCount = 0;

export function file(content, name = `file-${fileCount++}.csv`) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export async function parquet(select, name = `file-${fileCount++}.parquet`) {
  const instance = await DuckDBInstance.create();
  const connection = await instance.connect();
  await connection.run(`SET TimeZone = 'Asia/Tokyo'; COPY (${select}) TO '${join(folder, name)}' (FORMAT parquet)`);
  instance.closeSync();
  return join(folder, name);
}

export const HEADER = ['user', 'venue', 'time', 'lat', 'lon', 'category'];

export const ROWS = [
  ['007', 'v1', '2024-06-14T21:30:00', '40.7128', '-74.006', 'Food > Café'],
  ['7', 'v2', '2024-06-03T09:05:00', '40.7306', '-73.9866', 'Food > Bakery'],
  ['zoë', 'v3', '2024-05-25T13:00:10', '40.7484', '-73.9857', 'Arts > Film, “Theatre”'],
  ['1234567890123456789', 'v1', '2024-04-02T23:59:00', '40.7128', '-74.006', 'Food > Café'],
  ['7', 'v4', '2024-02-11T18:45:00', '40.6782', '-73.9442', ''],
];

export function csv(rows, delimiter = ',', lineEnd = '\n') {
  const quoted = (cell) =>
    cell.includes(delimiter) || /["\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return rows.map((row) => row.map(quoted).join(delimiter) + lineEnd).join('');
}

export const CLEAN = csv([HEADER, ...ROWS]);

export function objects(rows = ROWS) {
  return rows.map((row) => Object.fromEntries(HEADER.map((name, at) => [name, row[at]])));
}

export function settings(given) {
  return resolveGiven(inputOptions, given);
}

export async function read(checkins, options = {}, control = {}) {
  return (await readVenueInput(settings({ checkins, ...options }), control)).network;
}

/** The people of a roster, which is text unless it is a file's name. */
export async function readRoster(users, options = {}) {
  return read([], { users: users.startsWith(folder) ? users : file(users), ...options });
}

/** The value of the first `--columns` that a message offers. */
export function offeredColumns(message) {
  const [, quoted, bare] = /--columns (?:'([^']+)'|(\S+=\S*[^\s.,]))/.exec(message);
  return quoted ?? bare;
}

export async function readPairs(apart, options = {}) {
  return (await readIdTablesAlone({ ...options, apart })).apart;
}

/** As rows of group, user and reason, in the order of the ids. */
export async function readGroups(source) {
  const { groups, unplaced } = (await readIdTablesAlone({ groups: source })).groups;
  const rows = groups.flatMap(({ group, users }) => users.map((user) => [group, user, null]));
  return [...rows, ...unplaced.map(({ user, reason }) => [null, user, reason])].sort((a, b) => (a[1] < b[1] ? -1 : 1));
}

/** The check-ins as sorted rows of user, venue, weekday, time, latitude, longitude and category. */
export function visits({ userIds, checkins, venues, categories }) {
  const rows = userIds.flatMap((user, number) =>
    Array.from({ length: checkins.start[number + 1] - checkins.start[number] }, (_, offset) => {
      const at = checkins.start[number] + offset;
      const { venue, weekday, time, lat, lon, category } = checkins;
      const path = categoryPath(categories, category[at]).join('>');
      return [user, venues.ids[venue[at]], weekday[at], time[at], lat[at], lon[at], path];
    }),
  );
  return rows.sort();
}

export function friendsOf({ userIds, outsiderIds, friends }) {
  const ids = [...userIds, ...outsiderIds];
  return Object.fromEntries(ids.map((id, person) => [id, [...listAt(friends, person)].map((other) => ids[other])]));
}

/** What a promise that is refused as bad input says. */
export async function refusal(promise) {
  const error = await promise.then(
    () => new Error('The input was accepted.'),
    (reason) => reason,
  );
  if (error.name !== 'InputError') throw error;
  return error.message.replaceAll(`${folder}/`, '');
}
