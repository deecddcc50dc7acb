import { DEFAULT_MAX_KM } from '@convene/core';
import { z } from 'zod';
import { clauses, columnAndNumber, countClause } from './clauses.ts';
import { clusterRunOptions } from './cluster-options.ts';
import { inputOptions } from './input-options.ts';
import { GROUPING_METHODS, methodChoice } from './methods.ts';
import { choice, names, numberFromText, option, type Settings, toggle, wholeNumber } from './option.ts';
import { seedOption, threadsOption } from './run-options.ts';
import { answerOptions, similarityOptions } from './similarity-options.ts';
import { TABLE_RULE, type TableSource, table, tableSource } from './table-source.ts';

const MAX_GROUP_SIZE = 1000;
const MAX_ROUNDS = 100;
const MAX_LISTED_GROUPS = 10_000_000;

/** Reads `4x10,6x20,8` as a list of `{ size, count }`. */
function sizesFromText(typed: string): unknown {
  return typed.split(',').map((entry) => {
    const [, size = '', count = '1'] = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(entry) ?? [];
    return { size: numberFromText(size), count: numberFromText(count) };
  });
}

const listedSize = z.strictObject({
  size: z.int().min(2).max(MAX_GROUP_SIZE),
  count: z.int().min(1).max(MAX_LISTED_GROUPS).default(1),
});

const columnNames = (help: string): ReturnType<typeof names> => names(help, 'a column of --users', 'COLUMN');

/** A list of rows is one earlier run. Any other list is a list of runs. */
function earlierRuns(given: TableSource | TableSource[]): TableSource[] {
  const isListOfRuns = Array.isArray(given) && given.every((run) => typeof run === 'string' || Array.isArray(run));
  return isListOfRuns ? given : [given as TableSource];
}

export const sizeOptions = {
  size: wholeNumber('people in each group', 2, MAX_GROUP_SIZE, 6),
  remainder: choice('when people do not divide evenly: sizes differ by one, never exceed --size, or the rest wait', [
    'spread',
    'smaller',
    'waitlist',
  ]),
  sizes: option(z.array(listedSize).min(1).optional(), {
    help: 'the tables on hand, in place of --size: 4x10,6x20,8 is ten of 4, twenty of 6 and one of 8',
    rule: `a list such as 4x10,6x20,8, with sizes from 2 to ${MAX_GROUP_SIZE}`,
    value: 'LIST',
    fromText: sizesFromText,
  }),
  minSize: wholeNumber('no group is smaller; whoever would be in one is unplaced', 2, MAX_GROUP_SIZE, 2),
};

export const searchOptions = {
  method: methodChoice('paper is Hungarian k-medoids; refined goes on to exchange users', GROUPING_METHODS),
  effort: choice('how many exchanges refined tries', ['normal', 'low', 'high']),
  ...seedOption,
};

/** Rules that need only the users' ids. */
export const pairRuleOptions = {
  together: table('pairs of users who must share a group'),
  apart: table('pairs of users who must not share a group'),
  pin: table('people who sit in given groups, in the columns user,group'),
  previous: option(
    (tableSource as z.ZodType<TableSource, TableSource | TableSource[]>).transform(earlierRuns).default([]),
    { help: 'the groups of earlier runs, oldest first', rule: TABLE_RULE, value: 'FILE', path: true, repeats: true },
  ),
  continuity: option(z.enum(['mix', 'keep']).optional(), {
    help: 'with --previous: mix (the default) avoids meeting anyone again; keep changes the latest groups as little as it can',
    rule: 'one of mix, keep',
    value: 'mix|keep',
  }),
  keepMargin: option(z.number().min(0).max(1).optional(), {
    help: 'with keep, also move people where each move gains this much distance (default: nobody moves for distance)',
    rule: 'a number from 0 to 1',
    value: 'X',
    fromText: numberFromText,
  }),
};

const round = (help: string): z.ZodOptional<z.ZodInt> =>
  option(z.int().min(1).max(MAX_ROUNDS).optional(), {
    help,
    rule: `a whole number from 1 to ${MAX_ROUNDS}`,
    value: 'N',
    fromText: numberFromText,
  });

export const roundsOption = {
  rounds: round('plan this many rounds at once, in which as few pairs as can be meet twice'),
};

/** For a job that takes `--groups`. */
export const roundOption = { round: round('which round of --groups, if it has several') };

export const ruleOptions = {
  maxKm: option(z.union([z.number().positive(), z.literal('none')]).default(DEFAULT_MAX_KM), {
    help: 'no two homes in a group are further apart; none lifts the limit',
    rule: 'a number of kilometres above 0, or none',
    value: 'KM',
    fromText: (typed) => (typed.toLowerCase() === 'none' ? 'none' : numberFromText(typed)),
  }),
  same: columnNames('members agree on this column of --users'),
  mix: columnNames('spread this column of --users evenly over the groups'),
  commonDay: toggle('every group has a weekday that is free for all'),
  strangers: toggle('no two friends share a group, unless --together or --pin joins them'),
  within: clauses(
    "a group's numbers in this column of --users span at most N",
    'like age=10, with a number that is not negative',
    'COLUMN=N',
    (clause) => columnAndNumber(clause),
  ),
  share: columnNames('one tag in this column of --users is common to the whole group'),
  count: clauses(
    'how many members have the tag: host=yes:1, gender=woman:0,2+ or, for every tag, team=*:0-2',
    'like host=yes:1, gender=woman:0,2+ or team=*:0-2',
    'COLUMN=TAG:COUNTS',
    countClause,
  ),
  balance: columnNames("the groups' means of this column of --users lie close together"),
  ...pairRuleOptions,
  soft: names(
    'this hard rule gives way before anyone is left out, such as count, or count:host for one use',
    'a rule',
    'RULE',
  ),
};

/** Everything that decides the groups. */
export const groupOptions = {
  ...inputOptions,
  ...similarityOptions,
  ...answerOptions,
  ...sizeOptions,
  ...ruleOptions,
  ...searchOptions,
};
/** For the jobs that can make several rounds. */
export const planOptions = { ...groupOptions, ...roundsOption };
/** With where the run is solved. */
export const groupJobOptions = { ...planOptions, ...threadsOption, ...clusterRunOptions };

export type SizeSettings = Settings<typeof sizeOptions>;
export type SearchSettings = Settings<typeof searchOptions>;
export type PairRuleSettings = Settings<typeof pairRuleOptions>;
export type RuleSettings = Settings<typeof ruleOptions>;
export type GroupSettings = Settings<typeof groupOptions>;
export type PlanSettings = Settings<typeof planOptions>;
export type GroupJobSettings = Settings<typeof groupJobOptions>;
