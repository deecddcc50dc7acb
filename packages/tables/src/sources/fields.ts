/** The keys that lead to a value within an object. */
export type Field = readonly string[];

/** Adds each field that is no object itself to `found`, under a name such as `venue.id`. */
export function addFields(value: object, found: Map<string, Field>, above: Field = []): void {
  for (const key in value) {
    const inner = (value as Record<string, unknown>)[key];
    const isObject = inner instanceof Object && Object.getPrototypeOf(inner) === Object.prototype;
    const name = above.length === 0 ? key : [...above, key].join('.');
    // Rows in memory may refer to each other.
    if (isObject && above.length < MAX_DEPTH) addFields(inner, found, [...above, key]);
    else if (!found.has(name)) found.set(name, [...above, key]);
  }
}

const MAX_DEPTH = 4;

/** A field that is null in some rows and an object in others is only the object. */
export function innermost(found: ReadonlyMap<string, Field>): Field[] {
  const fields = [...found.values()];
  const holders = new Set(fields.flatMap((field) => field.map((_, depth) => JSON.stringify(field.slice(0, depth)))));
  return fields.filter((field) => !holders.has(JSON.stringify(field)));
}

export function valueAt(value: unknown, field: Field): unknown {
  return field.reduce((inner, key) => (inner as Record<string, unknown> | null)?.[key], value);
}
