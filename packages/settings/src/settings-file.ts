import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { InputError } from '@convene/core';
import { infoOf, type Options } from './option.ts';
import { fromObject, type Source } from './resolve.ts';

const SETTINGS_FILE_VERSION = 1;

export type Mapping = Record<string, unknown>;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads the YAML file, less its `version`. */
export async function readSettingsFile(path: string): Promise<Mapping> {
  const { parse } = await import('yaml');
  let content: unknown;
  try {
    content = parse(await readFile(path, 'utf8')) ?? {};
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw new InputError(`${path}: there is no such file.`);
    // Only the first line: the rest quotes the file, which may hold a password.
    throw new InputError(`${path}: ${(error as Error).message.split('\n')[0].replace(/:$/, '.')}`);
  }
  if (!isMapping(content)) throw new InputError(`${path}: expected settings such as "size: 6", one on each line.`);
  const { version = SETTINGS_FILE_VERSION, ...settings } = content;
  if (version !== SETTINGS_FILE_VERSION) {
    throw new InputError(`${path}: version must be ${SETTINGS_FILE_VERSION}; got ${JSON.stringify(version)}.`);
  }
  return settings;
}

interface Section {
  /** The file that the values came from. Their relative paths start at its folder. */
  readonly path: string;
  /** Where in the file they stand, such as `jobs.dinners.`. */
  readonly prefix?: string;
  /** Keys that are allowed though they are not among the options, because other commands read them. */
  readonly alsoKnown?: readonly string[];
}

export function fromSettingsFile(values: Mapping, options: Options, section: Section): Source {
  const { path, prefix = '', alsoKnown = [] } = section;
  const source = fromObject(values, [...Object.keys(options), ...alsoKnown], `${path}: ${prefix}`);
  const anchored = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(anchored);
    if (typeof value !== 'string' || value === '-') return value;
    const asWritten = resolve(dirname(path), value);
    // A file written on Windows works elsewhere too. Beside slashes, or in `\[1\]`, a backslash is an escape.
    return existsSync(asWritten) || value.includes('/')
      ? asWritten
      : resolve(dirname(path), value.replace(/\\(?!\])(?!\[[^\]]*\\\])/g, '/'));
  };
  return {
    ...source,
    isShared: prefix === '',
    get: (key) => (infoOf(options[key]).path ? anchored(source.get(key)) : source.get(key)),
  };
}
