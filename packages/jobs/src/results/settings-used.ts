import { type GroupSettings, groupOptions, infoOf } from '@convene/settings';

function describeTable(source: unknown): unknown {
  if (!Array.isArray(source)) return source;
  const isListOfTables = source.every((entry) => typeof entry === 'string' || Array.isArray(entry));
  return isListOfTables ? source.map(describeTable) : `${source.length} rows in memory`;
}

/** Only the settings that decide the groups, so no password, and with rows in memory counted but not copied. */
export function settingsForSummary(settings: GroupSettings): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(groupOptions).flatMap(([key, schema]) => {
      const value = settings[key as keyof GroupSettings];
      return value === undefined ? [] : [[key, infoOf(schema).path ? describeTable(value) : value]];
    }),
  );
}
