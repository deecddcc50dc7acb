import { z } from 'zod';
import { clauses, columnAndNumber } from './clauses.ts';
import { choice, decimal, numberFromText, option, type Settings, wholeNumber } from './option.ts';
import { table } from './table-source.ts';

const weight = z.number().min(0).default(0);
const DEFAULT_WEIGHTS = { preference: 0.3, social: 0.2, spatial: 0.25, days: 0.25 };
const SIGNAL_ORDER = Object.keys(DEFAULT_WEIGHTS);

/** Reads `preference=0.5,days=0.5`, or four numbers in the signals' order. */
function weightsFromText(typed: string): unknown {
  const entries = typed.split(',').map((entry) => entry.split('=').map((half) => half.trim()));
  if (entries.length === SIGNAL_ORDER.length && entries.every((entry) => entry.length === 1)) {
    return Object.fromEntries(entries.map(([value], at) => [SIGNAL_ORDER[at], numberFromText(value)]));
  }
  return Object.fromEntries(entries.map(([signal, value = '']) => [signal, numberFromText(value)]));
}

/** How alike two users are. */
export const similarityOptions = {
  weights: option(
    z
      .strictObject({ preference: weight, social: weight, spatial: weight, days: weight })
      .refine((weights) => Object.values(weights).some((value) => value > 0))
      .default(DEFAULT_WEIGHTS),
    {
      help: 'how much each signal counts; one left out counts 0',
      rule: 'like preference=0.3,social=0.2,spatial=0.25,days=0.25, with no weight negative and not all 0',
      value: 'LIST',
      fromText: weightsFromText,
    },
  ),
  categoryLevel: wholeNumber('the level of the category tree on which tastes are compared', 1, 16, 1),
  idf: choice('smooth is log10(1 + N/n); paper is log10(N/n)', ['smooth', 'paper']),
  homeCell: decimal('the side, in degrees, of the grid cells that find a home', 0.0001, 10, 0.02),
  katzDecay: decimal('Katz β as a share of 1/λmax', 0, 1, 0.5),
  friendsShare: decimal("the share of friends' social signal that comes from common friends", 0, 0.5, 0.25),
  venuesShare: decimal("the share of friends' social signal that comes from common venues", 0, 0.5, 0.25),
  minCheckins: wholeNumber('leave out users with fewer check-ins', 0, 1_000_000, 0),
};

/** Of a signal from sign-up answers, beside the 1 that `--weights` shares out. */
export const ANSWER_WEIGHT = 0.25;

const weightedColumns = (help: string): ReturnType<typeof clauses> =>
  clauses(
    `${help}, with a weight of ${ANSWER_WEIGHT} unless given`,
    'a column of --users, or like age=0.5 with a weight that is not negative',
    'COLUMN[=WEIGHT]',
    (clause) => columnAndNumber(clause, ANSWER_WEIGHT),
  );

/** Signals from what people and the organiser say. */
export const answerOptions = {
  alike: weightedColumns('seat people together whose numbers or tags in this column of --users are alike'),
  unlike: weightedColumns('seat people together who differ in this column of --users'),
  affinity: table('your own scores for pairs, from -1 to 1, in the columns user,other,score'),
  affinityWeight: decimal('how much --affinity counts', 0, 1000, ANSWER_WEIGHT),
};

export type AnswerSettings = Settings<typeof answerOptions>;
export type SimilaritySettings = Settings<typeof similarityOptions>;
