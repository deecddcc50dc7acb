import { z } from 'zod';
import { groupOptions, roundOption, ruleOptions, searchOptions, sizeOptions } from './grouping-options.ts';
import { inputOptions } from './input-options.ts';
import { decimal, numberFromText, option, type Settings, toggle, variant, wholeNumber } from './option.ts';
import { threadsOption } from './run-options.ts';
import { answerOptions, similarityOptions } from './similarity-options.ts';
import { table } from './table-source.ts';

// Every pair of a sample is held in memory, at 20 bytes a pair.
const MAX_SAMPLE = 4000;

/** The groupings that `--compare` and `tune` make for themselves. */
export const trialOptions = {
  sample: wholeNumber('with more users than this, work on a seeded sample of this many', 4, MAX_SAMPLE, 600),
  size: sizeOptions.size,
  ...searchOptions,
};

export const scoringOptions = {
  groups: table('the groups to score, with the columns group and user'),
  ...roundOption,
  worst: wholeNumber('how many of the worst groups to list', 0, 1_000_000, 5),
  silhouetteSample: option(z.int().min(2).optional(), {
    help: 'take the silhouette of this many users (default: everyone, up to 5,000; fewer as the input grows)',
    rule: 'a whole number, 2 or more',
    value: 'N',
    fromText: numberFromText,
  }),
  compare: toggle('also group by each signal alone, and by k-way partitioning, k-medoids and spectral clustering'),
};

/** The rules that given groups are held against. */
export const judgedRuleOptions = {
  ...ruleOptions,
  sizes: variant(sizeOptions.sizes, {
    help: 'the tables on hand, such as 4x10,6x20,8; each group needs one that holds it',
  }),
  minSize: sizeOptions.minSize,
};

export const weightSearchOptions = {
  grid: wholeNumber('first try every way to share out the weight in this many equal parts', 1, 20, 4),
  step: decimal('then move this much weight between two signals, for as long as that helps', 0.01, 1, 0.05),
  minWeight: decimal('a balanced weighting gives every signal at least this much', 0, 0.25, 0.1),
  shown: wholeNumber('how many of the best weightings to list', 1, 10_000, 8),
};

export const explainedOptions = {
  user: option(z.string().min(1), { help: 'the id of the user to explain', rule: "a user's id", value: 'ID' }),
  groups: table('the groups, with the columns group and user (default: make them, as convene group would)'),
  ...roundOption,
};

const commonOptions = { ...inputOptions, ...similarityOptions, ...trialOptions, ...threadsOption };
export const evaluateGroupsOptions = { ...commonOptions, ...answerOptions, ...judgedRuleOptions, ...scoringOptions };
export const tuneOptions = { ...commonOptions, ...weightSearchOptions };
export const explainOptions = { ...groupOptions, ...explainedOptions, ...threadsOption };

export type TrialSettings = Settings<typeof trialOptions>;
export type WeightSearchSettings = Settings<typeof weightSearchOptions>;
export type EvaluateGroupsSettings = Settings<typeof evaluateGroupsOptions>;
export type TuneSettings = Settings<typeof tuneOptions>;
export type ExplainSettings = Settings<typeof explainOptions>;
