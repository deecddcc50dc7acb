import { flagName, infoOf, type Options, TABLE_RULE } from '@convene/settings';
import { Command, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { type CommandSpec, optionsOf } from './command.ts';
import { COMMANDS, FAMILIES } from './commands/index.ts';

export type Flags = Record<string, unknown>;

/** Shows a default as it would be typed. */
function defaultText(schema: Options[string]): string {
  const value = schema.safeParse(undefined).data;
  if (value === undefined || value === false || Array.isArray(value)) return '';
  const typed = typeof value === 'object' ? Object.entries(value as object).map((entry) => entry.join('=')) : value;
  return ` (default: ${typed})`;
}

function toFlag(key: string, schema: Options[string]): Option {
  const { help, value, repeats, rule } = infoOf(schema);
  const flag = new Option(
    value ? `${flagName(key)} <${value}>` : flagName(key),
    help + (repeats ? '; may repeat' : '') + defaultText(schema),
  );
  if (repeats) return flag.argParser((next, earlier: string[] = []) => [...earlier, next]);
  // If the last one won, a second --apart would drop the pairs of the first without a word.
  if (rule === TABLE_RULE)
    return flag.argParser<string | string[]>((next, earlier) => (earlier ? [earlier, next].flat() : next));
  return value === 'LIST' ? flag.argParser<string>((next, earlier) => (earlier ? `${earlier},${next}` : next)) : flag;
}

function parentOf(program: Command, family: string | undefined): Command {
  if (family === undefined) return program;
  return (
    program.commands.find((known) => known.name() === family) ?? program.command(family).description(FAMILIES[family])
  );
}

function addCommand(
  program: Command,
  spec: CommandSpec,
  act: (spec: CommandSpec, flags: Flags) => Promise<void>,
): void {
  const [name, family] = spec.name.split(' ').reverse();
  const command = parentOf(program, family).command(name).description(spec.summary);
  const positional = spec.positional ?? [];
  // Each is optional here, because a variable or the settings file may give it.
  for (const key of positional) {
    command.argument(key === 'checkins' ? '[checkins...]' : `[${key}]`, infoOf(optionsOf(spec)[key]).help);
  }
  for (const [heading, options] of Object.entries(spec.options)) {
    command.optionsGroup(`${heading}:`);
    for (const [key, schema] of Object.entries(options)) {
      if (!positional.includes(key)) command.addOption(toFlag(key, schema));
    }
  }
  command.optionsGroup('Options:').option('--config <FILE>', 'read settings from a YAML file');
  if (spec.examples)
    command.addHelpText('after', `\nExamples:\n${spec.examples.map((line) => `  ${line}`).join('\n')}`);
  command.action(() => {
    const flags: Flags = command.opts();
    for (const [at, key] of positional.entries()) {
      const given = [command.processedArgs[at] ?? []].flat();
      flags[key] = given.length > 1 ? given : given[0];
    }
    return act(spec, flags);
  });
}

export function createProgram(act: (spec: CommandSpec, flags: Flags) => Promise<void>): Command {
  const program = new Command('convene')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .addHelpText('after', '\nStart with "convene demo". Any option may also be a variable, such as CONVENE_MAX_KM.');
  for (const spec of COMMANDS) addCommand(program, spec, act);
  return program;
}
