import { z } from 'zod';
import { infoOf, numberFromText, option, outputFile, toggle, variant, wholeNumber } from './option.ts';

const MAX_THREADS = 256;

export const seedOption = {
  seed: wholeNumber('the same input, settings and seed give the same bytes', 0, 2 ** 32 - 1, 1),
};

export const threadsOption = {
  threads: option(z.int().min(1).max(MAX_THREADS).optional(), {
    help: 'how many threads work at once (default: one for each usable processor)',
    rule: `a whole number from 1 to ${MAX_THREADS}`,
    value: 'N',
    fromText: numberFromText,
  }),
};

export const groupOutputOptions = {
  out: outputFile('write CSV, JSON Lines or Parquet, by the ending (default: CSV on standard output)'),
  summary: outputFile('write a summary of the run as JSON'),
};

// A shared `out` or `summary` names the files of `group`, which no other command may write over.
function onlyAsFlag<Schema extends z.ZodType>(schema: Schema): Schema {
  return variant(schema, { help: `${infoOf(schema).help}; only as a flag`, isForOthers: () => true });
}

export const recommendOutputOptions = {
  out: onlyAsFlag(groupOutputOptions.out),
  summary: onlyAsFlag(groupOutputOptions.summary),
};

export const jsonOption = { json: toggle('print JSON for programs, in place of tables for people') };
