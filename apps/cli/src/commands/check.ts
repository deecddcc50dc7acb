import { InputError } from '@convene/core';
import { inputOptions, jsonOption } from '@convene/settings';
import { defineCommand } from '../command.ts';
import { printResult } from '../results.ts';

export const checkCommand = defineCommand({
  name: 'check',
  summary: 'show how the input is understood, without grouping',
  examples: [
    'convene check checkins.csv --friends friends.csv',
    'convene check "exports/*.csv.gz" --rejects bad-rows.csv',
    'convene check visits.txt --columns user,time,venue,lon,lat',
  ],
  options: { Input: inputOptions, Output: jsonOption },
  positional: ['checkins'],
  async run(settings, invocation) {
    const { describeCheck } = await import('@convene/ingest');
    const check = await (await import('@convene/jobs/check')).check(settings, invocation);
    invocation.endProgress();
    printResult(check, settings.json, describeCheck(check));
    if (check.refusal) throw new InputError(check.refusal);
  },
});
