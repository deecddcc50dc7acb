import { InputError } from '@convene/core';
import { flagName, infoOf, type Options, type Settings, variableName } from './option.ts';
import { TABLE_RULE } from './table-source.ts';

/** One place that settings come from. */
export interface Source {
  get(key: string): unknown;
  /** How a message names the option, in this source's own spelling. */
  name(key: string): string;
  /** Every command reads it: the variables, or the top of the settings file. */
  readonly isShared?: boolean;
}

type Values = Readonly<Record<string, unknown>>;

export function fromFlags(values: Values, positional: readonly string[] = []): Source {
  return {
    get: (key) => values[key],
    name: (key) => (positional.includes(key) ? `the argument ${key.toUpperCase()}` : flagName(key)),
  };
}

export function fromEnvironment(environment: Values = process.env): Source {
  // Compose and Kubernetes pass an unset variable as an empty one.
  return { get: (key) => environment[variableName(key)] || undefined, name: variableName, isShared: true };
}

/** Refuses a key that is not among `known`: a misspelt rule must not be silently dropped. */
export function fromObject(values: Values, known: readonly string[], where = ''): Source {
  const unknown = Object.keys(values).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    const plain = (key: string): string => key.toLowerCase().replace(/[-_]/g, '');
    const meant = known.find((key) => plain(key) === plain(unknown));
    throw new InputError(`${where}${unknown} is not a setting.${meant ? ` Did you mean ${meant}?` : ''}`);
  }
  return { get: (key) => values[key] ?? undefined, name: (key) => where + key };
}

/** What was given in place of a table may be its rows, homes and all. */
function shownInPlaceOfTable(value: unknown): string {
  if (typeof value === 'object') return Array.isArray(value) ? 'a list of texts with a line break' : 'an object';
  return typeof value === 'string' && value !== '' ? 'text with a line break' : shown(value);
}

function shown(value: unknown): string {
  const written = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? String(value));
  return written.length > 80 ? `${written.slice(0, 80)}…` : written;
}

/** The one place where settings are checked. For each option, the first source that has it wins. */
export function resolveSettings<Set extends Options>(options: Set, ...sources: Source[]): Settings<Set> {
  const settings: Record<string, unknown> = {};
  const sourceOf = (key: string): Source | undefined =>
    sources.find((source) => {
      const given = source.get(key);
      return given !== undefined && !(source.isShared && infoOf(options[key]).isForOthers?.(given));
    });
  for (const [key, schema] of Object.entries(options)) {
    const { rule, fromText, secret, neededUnless } = infoOf(schema);
    const source = sourceOf(key);
    const given = source?.get(key);
    const checked = schema.safeParse(typeof given === 'string' && fromText ? fromText(given) : given);
    const isLacking = !source && neededUnless !== undefined && !(neededUnless in options && sourceOf(neededUnless));
    const show = rule === TABLE_RULE ? shownInPlaceOfTable : shown;
    if (checked.success && !isLacking) settings[key] = checked.data;
    else if (source)
      throw new InputError(`${source.name(key)} must be ${rule}${secret ? '' : `; got ${show(given)}`}.`);
    else {
      const standIn =
        neededUnless !== undefined && neededUnless in options ? `, or else ${sources[0].name(neededUnless)}` : '';
      throw new InputError(`${sources[0].name(key)} is needed${standIn}.`);
    }
  }
  return settings as Settings<Set>;
}

/** Checks what a program passed to the library. */
export function resolveGiven<Set extends Options>(options: Set, given: object): Settings<Set> {
  return resolveSettings(options, fromObject(given as Values, Object.keys(options)));
}

/** Only the settings among `options`. */
export function pickSettings<Given extends object, Set extends object>(
  settings: Given,
  options: Set,
): Pick<Given, keyof Set & keyof Given> {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => key in options)) as never;
}
