import { infoOf, type PlanSettings, planOptions } from '@convene/settings';

/** A summary always has a margin. No move gains this one, so it is the same as none. */
const NO_MARGIN = 1;

function describeTable(source: unknown): unknown {
  if (!Array.isArray(source)) return source;
  const isListOfTables = source.every((entry) => typeof entry === 'string' || Array.isArray(entry));
  return isListOfTables ? source.map(describeTable) : `${source.length} rows in memory`;
}

/** Only the settings that decide the groups, so no password, and with rows in memory counted but not copied. */
export function settingsForSummary(given: PlanSettings): Record<string, unknown> {
  const settings = { ...given, keepMargin: given.keepMargin ?? NO_MARGIN };
  return Object.fromEntries(
    Object.entries(planOptions).flatMap(([key, schema]) => {
      const value = settings[key as keyof PlanSettings];
      return value === undefined ? [] : [[key, infoOf(schema).path ? describeTable(value) : value]];
    }),
  );
}
