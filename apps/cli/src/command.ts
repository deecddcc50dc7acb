import type { Control } from '@convene/core';
import type { Options, Settings } from '@convene/settings';

export interface Invocation extends Required<Control> {
  /** Clears the progress bar, so that the command can print. */
  endProgress(): void;
  /** The `--config` file, if there is one. */
  readonly configPath?: string;
}

/** A command of `convene`. Its file imports anything heavy inside `run`, so that `--help` stays quick. */
export interface CommandSpec<Set extends Options = Options> {
  /** Such as `group`, or `evaluate groups` for a subcommand. */
  readonly name: string;
  readonly summary: string;
  readonly examples?: readonly string[];
  /** Options by the heading that they have in help. */
  readonly options: Readonly<Record<string, Options>>;
  /** The options that are given by position. `checkins` must come last, since it takes every further name. */
  readonly positional?: readonly (keyof Set & string)[];
  run(settings: Settings<Set>, invocation: Invocation): Promise<void>;
}

type Merged<Sets> = (Sets extends unknown ? (set: Sets) => void : never) extends (
  set: infer All extends Options,
) => void
  ? All
  : never;

/** Infers the type of the settings from the options. */
export function defineCommand<Headings extends Record<string, Options>>(
  spec: CommandSpec<Merged<Headings[keyof Headings]>> & { readonly options: Headings },
): CommandSpec {
  return spec as unknown as CommandSpec;
}

export function optionsOf(spec: CommandSpec): Options {
  return Object.assign({}, ...Object.values(spec.options));
}
