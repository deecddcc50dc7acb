import type { InputFacts } from '@convene/evaluate';
import {
  answerOptions,
  explainedOptions,
  inputOptions,
  jsonOption,
  judgedRuleOptions,
  ruleOptions,
  scoringOptions,
  searchOptions,
  similarityOptions,
  sizeOptions,
  threadsOption,
  trialOptions,
  weightSearchOptions,
} from '@convene/settings';
import { defineCommand, type Invocation } from '../command.ts';
import { printResult } from '../results.ts';

const runOptions = { ...jsonOption, ...threadsOption };

/** The jobs, and the package that puts their results in words. */
function load(): Promise<[typeof import('@convene/jobs/evaluate-groups'), typeof import('@convene/evaluate')]> {
  return Promise.all([import('@convene/jobs/evaluate-groups'), import('@convene/evaluate')]);
}

function print(result: InputFacts, json: boolean, { endProgress }: Invocation, text: string): void {
  endProgress();
  for (const note of result.notes) console.error(note);
  printResult(result, json, text);
}

export const evaluateGroups = defineCommand({
  name: 'evaluate groups',
  summary: 'score a groups file, hold it against the rules, and compare methods',
  examples: [
    'convene evaluate groups checkins.csv --friends friends.csv --groups groups.csv',
    'convene evaluate groups --users guests.xlsx --groups by-hand.csv --count host=yes:1 --within age=10',
    'convene evaluate groups checkins.csv --friends friends.csv --compare',
  ],
  positional: ['checkins'],
  options: {
    Input: inputOptions,
    Scoring: scoringOptions,
    Rules: judgedRuleOptions,
    Similarity: { ...similarityOptions, ...answerOptions },
    'With --compare': trialOptions,
    Run: runOptions,
  },
  async run(settings, invocation) {
    const [jobs, evaluate] = await load();
    const evaluation = await jobs.evaluateGroups(settings, invocation);
    print(evaluation, settings.json, invocation, evaluate.evaluationText(evaluation));
  },
});

export const tune = defineCommand({
  name: 'tune',
  summary: 'search the weights of the signals by silhouette',
  examples: [
    'convene tune checkins.csv --friends friends.csv',
    'convene tune checkins.csv --friends friends.csv --size 4 --min-weight 0.15 --sample 2000',
  ],
  positional: ['checkins'],
  options: {
    Input: inputOptions,
    Search: weightSearchOptions,
    Similarity: similarityOptions,
    'Each grouping': trialOptions,
    Run: runOptions,
  },
  async run(settings, invocation) {
    const [jobs, evaluate] = await load();
    const tuning = await jobs.tune(settings, invocation);
    print(tuning, settings.json, invocation, evaluate.tuningText(tuning));
  },
});

export const explain = defineCommand({
  name: 'explain',
  summary: 'say why a user is in their group',
  examples: [
    'convene explain u17 checkins.csv --friends friends.csv --groups groups.csv',
    'convene explain u17 checkins.csv --users guests.xlsx --same language --groups groups.csv',
  ],
  positional: ['user', 'checkins'],
  options: {
    Input: { ...inputOptions, ...explainedOptions },
    Rules: ruleOptions,
    Similarity: { ...similarityOptions, ...answerOptions },
    'Sizes and search, as for group': { ...sizeOptions, ...searchOptions },
    Run: runOptions,
  },
  async run(settings, invocation) {
    const [jobs, evaluate] = await load();
    const explanation = await jobs.explain(settings, invocation);
    print(explanation, settings.json, invocation, evaluate.explanationText(explanation));
  },
});
