import { InputError } from '@convene/core';
import { flagName, infoOf, type Options, TABLE_RULE, type TableSource } from '@convene/settings';
import { isEarlierOutput } from './earlier-output.ts';
import { entryOf, identityOf, STANDARD_INPUT, STANDARD_OUTPUT } from './identity.ts';
import { isPattern, matcherOf, matchesOf, splitPart } from './patterns.ts';

/** The files of a run that no option names. */
export interface OtherFiles {
  readonly configPath?: string;
  /** What a job has published or will publish. A name may read one of these, but a pattern may not. */
  readonly published?: readonly string[];
}

interface Output {
  readonly key: string;
  /** Standard output has none. */
  readonly path?: string;
  readonly label: string;
  readonly identity: string;
}

type Values = Readonly<Record<string, unknown>>;

function outputsOf(options: Options, settings: Values): Output[] {
  const written = Object.keys(options).filter((key) => infoOf(options[key]).written);
  return written.flatMap((key) => {
    const path = settings[key] as string | undefined;
    if (path === undefined && key !== 'out') return [];
    const identity = identityOf(path ?? STANDARD_OUTPUT);
    const label = path === undefined ? 'Standard output' : `${flagName(key)} ${path}`;
    return identity === undefined ? [] : [{ key, path, label, identity }];
  });
}

function writtenOver({ label }: Output, role: string, advice = ''): InputError {
  return new InputError(`${label} is also ${role}, and would be written over.${advice}`);
}

function isNames(source: TableSource): source is string | readonly string[] {
  return typeof source === 'string' || source.every((item) => typeof item === 'string');
}

class FileGuard {
  constructor(
    private readonly outputs: readonly Output[],
    private readonly published: readonly string[],
  ) {}

  refuseAsOutput(file: string | number, role: string): void {
    const output = this.outputAt(file);
    if (output) throw writtenOver(output, role);
  }

  /** A single name stays a string. So does a pattern that matches nothing, of which the reader complains. */
  table(source: TableSource): TableSource {
    if (!isNames(source)) return source;
    const files = [source].flat().flatMap((name) => (isPattern(name) ? this.inputsMatching(name) : [name]));
    for (const name of files) this.refuseAsOutput(fileNamed(name), 'an input');
    return typeof source === 'string' && files.length === 1 ? files[0] : files;
  }

  /** Each file that a pattern matches is a run of its own, unless it stands in a list that is one run. */
  earlierRuns(runs: readonly TableSource[], keeps: boolean): TableSource[] {
    return runs.flatMap((run, at): TableSource[] => {
      if (!isNames(run)) return [run];
      const mayBeReplaced = keeps && at === runs.length - 1 && typeof run === 'string';
      const files = [run].flat().flatMap((name) => {
        if (isPattern(name)) return this.runsMatching(name);
        const output = this.outputAt(fileNamed(name));
        if (!output || (mayBeReplaced && output.key === 'out' && output.path !== undefined)) return [name];
        const advice = ' Only --out may replace the latest --previous, and only with --continuity keep.';
        throw writtenOver(output, 'given to --previous', advice);
      });
      return typeof run === 'string' ? files : [files];
    });
  }

  private outputAt(file: string | number): Output | undefined {
    const identity = this.outputs.length > 0 ? identityOf(file) : undefined;
    return this.outputs.find((output) => output.identity === identity);
  }

  /** The output that the pattern matches, or will once it is written. */
  private outputMatching(pattern: string, advice = ''): Output | undefined {
    if (this.outputs.length + this.published.length === 0) return undefined;
    const matches = matcherOf(pattern);
    const own = this.published.find(matches);
    if (own)
      throw new InputError(`${pattern} would read ${own}, which this job publishes. Narrow the pattern.${advice}`);
    return this.outputs.find(({ path }) => path !== undefined && matches(path));
  }

  private inputsMatching(pattern: string): string[] {
    const output = this.outputMatching(pattern);
    if (output) {
      throw new InputError(
        `${output.label} matches the input ${pattern}, so it would replace input or be read as input next time. ` +
          'Write it elsewhere, or narrow the pattern.',
      );
    }
    const files = matchesOf(pattern);
    return files.length > 0 ? files : [pattern];
  }

  private runsMatching(pattern: string): string[] {
    const own = this.outputMatching(pattern, ' With continuity, a job reads its earlier runs by itself.');
    const files = matchesOf(pattern).filter((file) => {
      const output = this.outputAt(file);
      if (!output) return true;
      // Under another name it is an earlier run that the output is linked to.
      const isSameName = output.path === undefined || entryOf(output.path) === entryOf(file);
      if (isSameName && isEarlierOutput(output.key, file)) return false;
      const advice = isSameName ? ` It is not a file that ${flagName(output.key)} wrote.` : '';
      throw writtenOver(output, `${isSameName ? '' : `${file}, `}matched by --previous ${pattern}`, advice);
    });
    if (files.length > 0) return files;
    if (!own) return [pattern];
    throw new InputError(
      `--previous ${pattern} matches no file besides this run's own ${own.label}. For a first run, leave --previous out.`,
    );
  }
}

function fileNamed(name: string): string | number {
  const { path } = splitPart(name);
  return path === '-' ? STANDARD_INPUT : path;
}

/**
 * Refuses a run that would write over one of its inputs, write two outputs to one file, or read its own output next
 * time. Returns the settings with each pattern replaced by its files, so that the run reads just those that were checked.
 */
export function guardFiles<Given extends object>(
  options: Options,
  settings: Given,
  { configPath, published = [] }: OtherFiles = {},
): Given {
  const values: Record<string, unknown> = { ...(settings as Values) };
  const outputs = outputsOf(options, values);
  for (const output of outputs) {
    const other = outputs.find((one) => one !== output && one.path !== undefined && one.identity === output.identity);
    if (other) throw writtenOver(output, `given to ${flagName(other.key)}`);
  }
  const guard = new FileGuard(outputs, published);
  if (configPath !== undefined) guard.refuseAsOutput(configPath, 'the settings file');
  for (const path of published) guard.refuseAsOutput(path, 'a file that this job publishes');
  for (const key of Object.keys(options)) {
    if (infoOf(options[key]).rule !== TABLE_RULE || values[key] === undefined) continue;
    values[key] =
      key === 'previous'
        ? guard.earlierRuns(values[key] as TableSource[], values.continuity === 'keep')
        : guard.table(values[key] as TableSource);
  }
  return values as Given;
}
