import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '@convene/core';
import { flagName, infoOf, type Options } from '@convene/settings';

// Replacing last week's groups with this week's, which were made from them, is an ordinary thing to do.
const REPLACEABLE = 'previous';

function realName(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}

/** Refuses a command that would write over one of its own inputs, or write two outputs to one file. */
export function refuseOverwrites(options: Options, settings: Readonly<Record<string, unknown>>): void {
  const files = Object.keys(options)
    .filter((key) => infoOf(options[key]).path && key !== REPLACEABLE)
    .flatMap((key) => [settings[key]].flat().map((path) => ({ key, path })))
    .filter(
      (file): file is { key: string; path: string } => typeof file.path === 'string' && !file.path.startsWith('/dev/'),
    );
  for (const output of files.filter(({ key }) => infoOf(options[key]).written)) {
    const other = files.find((file) => file !== output && realName(file.path) === realName(output.path));
    if (!other) continue;
    const role = infoOf(options[other.key]).written ? `given to ${flagName(other.key)}` : 'an input';
    throw new InputError(`${flagName(output.key)} ${output.path} is also ${role}, and would be written over.`);
  }
}
