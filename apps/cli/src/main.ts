import { constants } from 'node:os';
import { isInputError } from '@convene/core';
import { fromEnvironment, fromFlags, fromSettingsFile, readSettingsFile, resolveSettings } from '@convene/settings';
import { CommanderError } from 'commander';
import { type CommandSpec, optionsOf } from './command.ts';
import { COMMANDS } from './commands/index.ts';
import { createProgram, type Flags } from './program.ts';
import { createProgressBar } from './progress-bar.ts';

const EXIT_FAILED = 1;
const EXIT_BAD_INPUT = 2;

const interrupt = new AbortController();
let interruptedStatus = 0;
// The first signal lets a command clean up, or a service drain. A second has its usual effect.
for (const name of ['SIGINT', 'SIGTERM'] as const) {
  process.once(name, () => {
    interruptedStatus = 128 + constants.signals[name];
    interrupt.abort();
  });
}

// Whoever reads the output, such as `head`, may stop early. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exitCode = EXIT_FAILED;
});

async function runCommand(spec: CommandSpec, flags: Flags): Promise<void> {
  const options = optionsOf(spec);
  const sources = [fromFlags(flags, spec.positional), fromEnvironment()];
  const configPath = (flags.config as string | undefined) ?? (process.env.CONVENE_CONFIG || undefined);
  if (configPath !== undefined) {
    // One file serves every command, so it may hold the settings of the others.
    const alsoKnown = ['jobs', ...COMMANDS.flatMap((other) => Object.keys(optionsOf(other)))];
    sources.push(fromSettingsFile(await readSettingsFile(configPath), options, { path: configPath, alsoKnown }));
  }
  const { guardFiles } = await import('@convene/tables');
  const settings = guardFiles(options, resolveSettings(options, ...sources), { configPath });
  const bar = await createProgressBar();
  try {
    await spec.run(settings, { signal: interrupt.signal, onProgress: bar.update, endProgress: bar.end, configPath });
  } finally {
    bar.end();
  }
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  if (interruptedStatus) {
    console.error('convene: interrupted.');
    return interruptedStatus;
  }
  console.error(
    `convene: ${error instanceof Error && !process.env.CONVENE_DEBUG ? error.message : (error as Error).stack}`,
  );
  return isInputError(error) ? EXIT_BAD_INPUT : EXIT_FAILED;
}

try {
  await createProgram(runCommand).parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
