import { option, type Settings } from './option.ts';
import { TABLE_RULE, table, tableSource } from './table-source.ts';

/** What to read, and how. The same for every command. */
export const inputOptions = {
  checkins: option(tableSource.clone(), { help: 'the check-ins', rule: TABLE_RULE, value: 'FILE', path: true }),
  friends: table('friendships, in two columns such as user,friend'),
  users: table('who takes part, with optional lat, lon, free_days and any other columns'),
};

export type InputSettings = Settings<typeof inputOptions>;
