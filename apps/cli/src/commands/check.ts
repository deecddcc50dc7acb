import { InputError } from '@convene/core';
import {
  answerOptions,
  inputOptions,
  jsonOption,
  ruleOptions,
  searchOptions,
  similarityOptions,
  sizeOptions,
} from '@convene/settings';
import { defineCommand } from '../command.ts';
import { printResult } from '../results.ts';
import { planText } from '../summary-text.ts';

export const checkCommand = defineCommand({
  name: 'check',
  summary: 'show how the input is understood and what the rules allow, without grouping',
  examples: [
    'convene check checkins.csv --friends friends.csv',
    'convene check "exports/*.csv.gz" --rejects bad-rows.csv',
    'convene check visits.txt --columns user,time,venue,lon,lat',
    'convene check --users guests.xlsx --where status=approved --count host=yes:1 --share languages',
  ],
  options: {
    Input: inputOptions,
    Output: jsonOption,
    Sizes: sizeOptions,
    Rules: ruleOptions,
    Similarity: { ...similarityOptions, ...answerOptions },
    'Search, as for group': searchOptions,
  },
  positional: ['checkins'],
  async run(settings, invocation) {
    const { describeCheck } = await import('@convene/ingest');
    const check = await (await import('@convene/jobs/check')).check(settings, invocation);
    invocation.endProgress();
    printResult(check, settings.json, [describeCheck(check), planText(check)].filter(Boolean).join('\n\n'));
    if (check.refusal) throw new InputError(check.refusal);
  },
});
