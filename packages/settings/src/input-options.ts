import { z } from 'zod';
import { clauses, whereClause } from './clauses.ts';
import { numberFromText, option, outputFile, type Settings, text } from './option.ts';
import { TABLE_RULE, table, tableSource } from './table-source.ts';

const columnMap = z.record(z.string(), z.union([z.string().min(1), z.int().min(1)]));

/** `user=uid,time=3` names columns one by one. `user,time,-,lon,lat` lists them in order, and `-` skips one. */
function columnsFromText(typed: string): Record<string, string | number> | undefined {
  const entries = typed.split(',').flatMap((item, at): [string, string | number][] => {
    const [role, ...column] = item.split('=');
    if (column.length > 0) return [[role.trim(), column.join('=').trim()]];
    return /^\s*(-|_|skip|ignore)?\s*$/.test(role) ? [] : [[role.trim(), at + 1]];
  });
  const columns = Object.fromEntries(entries);
  return entries.length > 0 && Object.keys(columns).length === entries.length ? columns : undefined;
}

export type DateOrder = 'dmy' | 'mdy' | 'ymd';

/** Only the order of day, month and year is ever in doubt, so that is all that is taken from a pattern. */
function dateOrderFromText(typed: string): string {
  const word = /^(day|month|year)[-_ ]?first$/i.exec(typed)?.[1][0].toLowerCase();
  if (word) return word === 'd' ? 'dmy' : word === 'm' ? 'mdy' : 'ymd';
  return [...new Set(typed.toLowerCase().match(/[dmy]/g))].join('');
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** What to read, and how. The same for every command. */
export const inputOptions = {
  checkins: option(tableSource.default([]), {
    help: 'the check-ins; --users can stand in for them',
    rule: TABLE_RULE,
    value: 'FILE',
    path: true,
    neededUnless: 'users',
  }),
  friends: table('friendships, in two columns such as user,friend'),
  venues: table('positions, categories and names by venue, for check-ins that lack them'),
  categories: table('the category tree, as paths or as parent links'),
  users: table('who takes part, with optional lat, lon, free_days and any other columns'),
  where: clauses(
    'only the rows of --users with one of these values take part; with != only those with none of them',
    'like status=approved,paid or status!=declined',
    'COLUMN=A,B',
    whereClause,
  ),
  columns: option(z.union([columnMap, z.string().transform(columnsFromText).pipe(columnMap)]).optional(), {
    help: 'columns by name or position (user=member,time=3), or all in order (user,time,venue,lon,lat)',
    rule: 'a list such as user=member,time=3 or user,time,venue,lon,lat, with each role once',
    value: 'LIST',
  }),
  userFrom: option(
    z
      .string()
      .regex(/^(file|folder|[^*]*\*[^*]*)$/)
      .optional(),
    {
      help: "for one file of check-ins for each person: take the user from the file's name",
      rule: 'file, folder, or a name with one * in place of the id, such as visits-*.csv',
      value: 'file|folder',
    },
  ),
  encoding: text('the encoding of text files (default: UTF-8, UTF-16 or Windows-1252, as the bytes show)', 'NAME'),
  dateFormat: option(
    z
      .string()
      .transform(dateOrderFromText)
      .pipe(z.enum(['dmy', 'mdy', 'ymd']))
      .optional(),
    {
      help: 'the order within dates such as 03/04/2012, where the data does not settle it',
      rule: 'dmy, mdy, ymd or a pattern such as DD/MM/YYYY',
      value: 'dmy|mdy|ymd',
    },
  ),
  timezone: option(z.string().refine(isTimeZone).optional(), {
    help: 'one time zone for all check-ins (default: the zone of each)',
    rule: 'a time zone such as Europe/Berlin or UTC',
    value: 'ZONE',
  }),
  maxBad: option(z.number().min(0).max(100).default(1), {
    help: "stop if more than this percentage of a table's rows is set aside",
    rule: 'a percentage from 0 to 100',
    value: 'PERCENT',
    fromText: (typed) => numberFromText(typed.replace(/%$/, '')),
  }),
  rejects: outputFile('write every row that is set aside, with its line and cause'),
};

export type InputSettings = Settings<typeof inputOptions>;
