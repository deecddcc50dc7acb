import { z } from 'zod';

/** All that is known about an option besides its schema. Flags, help, variables and YAML keys derive from it. */
export interface OptionInfo {
  readonly help: string;
  /** Completes "--name must be …". */
  readonly rule: string;
  /** The placeholder in help, such as FILE. A switch has none. */
  readonly value?: string;
  /** The flag may be given several times. */
  readonly repeats?: boolean;
  /** Names a file, so a settings file resolves it against its own folder. */
  readonly path?: boolean;
  /** It must be given, though it has a default, unless this other option is. */
  readonly neededUnless?: string;
  /** The file is written, not read. */
  readonly written?: boolean;
  /** The value may hold a password, and is never echoed. */
  readonly secret?: boolean;
  /** In a source that all commands share, this value is for another command's option of the same name. */
  readonly isForOthers?: (given: unknown) => boolean;
  /** Turns what was typed into what the schema takes. */
  readonly fromText?: (text: string) => unknown;
}

/** A set of options, by the camelCase name that the library and YAML use. */
export type Options = Readonly<Record<string, z.ZodType>>;
/** The values of a set of options, checked and with defaults filled in. */
export type Settings<Set extends Options> = z.output<z.ZodObject<Set>>;
/** The values of a set of options, as a caller may give them. */
export type Given<Set extends Options> = z.input<z.ZodObject<Set>>;

const infos = new WeakMap<z.ZodType, OptionInfo>();

export function option<Schema extends z.ZodType>(schema: Schema, info: OptionInfo): Schema {
  infos.set(schema, info);
  return schema;
}

/** The same option with other details, for a command where it means something else. */
export function variant<Schema extends z.ZodType>(schema: Schema, changes: Partial<OptionInfo>): Schema {
  return option(schema.clone(), { ...infoOf(schema), ...changes });
}

export function infoOf(schema: z.ZodType): OptionInfo {
  const info = infos.get(schema);
  if (!info) throw new Error('An option must be declared through option().');
  return info;
}

export function flagName(key: string): string {
  return `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function variableName(key: string): string {
  return `CONVENE_${key.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}

/** `Number`, except that blank text is not 0. */
export function numberFromText(text: string): number {
  return text.trim() === '' ? Number.NaN : Number(text);
}

export function wholeNumber(help: string, min: number, max: number, fallback: number): z.ZodDefault<z.ZodInt> {
  const rule = `a whole number from ${min} to ${max}`;
  return option(z.int().min(min).max(max).default(fallback), { help, rule, value: 'N', fromText: numberFromText });
}

export function decimal(help: string, min: number, max: number, fallback: number): z.ZodDefault<z.ZodNumber> {
  const rule = `a number from ${min} to ${max}`;
  return option(z.number().min(min).max(max).default(fallback), { help, rule, value: 'X', fromText: numberFromText });
}

/** One of a few words. The first is the default. */
export function choice<const Word extends string>(
  help: string,
  words: readonly [Word, ...Word[]],
): z.ZodType<Word, Word | undefined> & z.ZodDefault<z.ZodType<Word, Word>> {
  const schema = (z.enum(words) as z.ZodType<Word, Word>).default(words[0] as never);
  return option(schema, { help, rule: `one of ${words.join(', ')}`, value: words.join('|') }) as never;
}

const SWITCH_WORDS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

export function toggle(help: string): z.ZodDefault<z.ZodBoolean> {
  const fromText = (text: string): unknown => SWITCH_WORDS.get(text.toLowerCase()) ?? text;
  return option(z.boolean().default(false), { help, rule: 'true or false', fromText });
}

export function text(help: string, value: string): z.ZodOptional<z.ZodString> {
  return option(z.string().min(1).optional(), { help, rule: 'some text', value });
}

/** Names that are given one by one, or as a list. */
export function names(help: string, rule: string, value: string): z.ZodDefault<z.ZodType<string[], string | string[]>> {
  const list = z.union([z.string().min(1), z.array(z.string().min(1))]).transform((given) => [given].flat());
  return option(list.default([]), { help, rule, value, repeats: true });
}

export function outputFile(help: string): z.ZodOptional<z.ZodString> {
  // In input, `-` is a stream. Here it would make a file of that name.
  const name = z
    .string()
    .min(1)
    .refine((path) => path !== '-');
  return option(name.optional(), { help, rule: 'a file name', value: 'FILE', path: true, written: true });
}
