import { z } from 'zod';
import { numberFromText, option, outputFile, toggle, wholeNumber } from './option.ts';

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

export const outOption = {
  out: outputFile('write CSV, JSON Lines or Parquet, by the ending (default: CSV on standard output)'),
};

export const summaryOption = { summary: outputFile('write a summary of the run as JSON') };

export const jsonOption = { json: toggle('print JSON for programs, in place of tables for people') };
