import type { Evaluation } from '@convene/jobs/recommend/evaluate';
import {
  cityOptions,
  inputOptions,
  jsonOption,
  paperOptions,
  peopleJudgingOptions,
  placeJudgingOptions,
  seedOption,
  threadsOption,
  venueChoiceOptions,
} from '@convene/settings';
import { defineCommand, type Invocation } from '../command.ts';
import { accuracyTable, evaluationText } from '../recommend-text.ts';
import { printResult } from '../results.ts';

const methodOptions = {
  'Users and venues': cityOptions,
  'RC and DCC': paperOptions,
  Run: { ...jsonOption, ...seedOption, ...threadsOption },
};

function print(evaluation: Evaluation, json: boolean, { endProgress }: Invocation): void {
  endProgress();
  console.error(evaluationText(evaluation));
  printResult(evaluation, json, accuracyTable(evaluation));
}

export const evaluatePlaces = defineCommand({
  name: 'evaluate places',
  summary: "compare the methods on each user's latest check-ins",
  examples: ['convene evaluate places checkins.csv --friends friends.csv'],
  positional: ['checkins'],
  options: {
    Input: inputOptions,
    Judging: placeJudgingOptions,
    'Kinds of venue': venueChoiceOptions,
    ...methodOptions,
  },
  async run(settings, invocation) {
    const jobs = await import('@convene/jobs/recommend/evaluate');
    print(await jobs.evaluatePlaces(settings, invocation), settings.json, invocation);
  },
});

export const evaluatePeople = defineCommand({
  name: 'evaluate people',
  summary: 'compare the methods on later or hidden friendships',
  examples: [
    'convene evaluate people checkins.csv --friends friends.csv',
    'convene evaluate people checkins.csv --friends friends.csv --truth friends-later.csv',
  ],
  positional: ['checkins'],
  options: { Input: inputOptions, Judging: peopleJudgingOptions, ...methodOptions },
  async run(settings, invocation) {
    const jobs = await import('@convene/jobs/recommend/evaluate');
    print(await jobs.evaluatePeople(settings, invocation), settings.json, invocation);
  },
});
