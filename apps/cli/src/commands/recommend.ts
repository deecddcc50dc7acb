import type { Table } from '@convene/core';
import {
  cityOptions,
  inputOptions,
  meetupChoiceOptions,
  meetupGroupsOption,
  paperOptions,
  peopleListOptions,
  placeListOptions,
  recommendOutputOptions,
  seedOption,
  threadsOption,
} from '@convene/settings';
import { defineCommand, type Invocation } from '../command.ts';
import { meetupText, suggestionText } from '../recommend-text.ts';

type Jobs = typeof import('@convene/recommend-jobs');

const runOptions = { ...seedOption, ...threadsOption };

async function publish<Summary>(
  paths: { readonly out?: string; readonly summary?: string },
  { signal, endProgress }: Invocation,
  job: (jobs: Jobs) => Promise<{ table: Table; summary: Summary }>,
): Promise<Summary> {
  const { checkWritable, writeFileWhole, writeTable } = await import('@convene/output');
  await checkWritable(paths.out, 'table');
  await checkWritable(paths.summary);
  const { table, summary } = await job(await import('@convene/recommend-jobs'));
  endProgress();
  await writeTable(table, paths.out, signal);
  if (paths.summary) await writeFileWhole(paths.summary, `${JSON.stringify(summary, null, 2)}\n`, signal);
  return summary;
}

export const places = defineCommand({
  name: 'places',
  summary: 'recommend new places to each user',
  examples: [
    'convene places checkins.csv --friends friends.csv --out places.csv',
    'convene places checkins.csv --method dcc --top 5',
  ],
  positional: ['checkins'],
  options: {
    Input: inputOptions,
    Output: { ...placeListOptions, ...recommendOutputOptions },
    'Users and venues': cityOptions,
    'RC and DCC': paperOptions,
    Run: runOptions,
  },
  async run(settings, invocation) {
    const summary = await publish(settings, invocation, (jobs) => jobs.recommendPlaces(settings, invocation));
    console.error(suggestionText(summary));
  },
});

export const people = defineCommand({
  name: 'people',
  summary: 'recommend new friends to each user',
  examples: ['convene people checkins.csv --friends friends.csv --out people.csv'],
  positional: ['checkins'],
  options: {
    Input: inputOptions,
    Output: { ...peopleListOptions, ...recommendOutputOptions },
    'Users and venues': cityOptions,
    'RC and DCC': paperOptions,
    Run: runOptions,
  },
  async run(settings, invocation) {
    const summary = await publish(settings, invocation, (jobs) => jobs.recommendPeople(settings, invocation));
    console.error(suggestionText(summary));
  },
});

export const meetups = defineCommand({
  name: 'meetups',
  summary: 'tell each group where and on which weekday to meet',
  examples: [
    'convene meetups checkins.csv --groups groups.csv --out meetups.csv',
    'convene meetups checkins.csv --groups groups.csv --category Food --max-km 10',
  ],
  positional: ['checkins'],
  options: {
    Input: { ...meetupGroupsOption, ...inputOptions },
    Output: recommendOutputOptions,
    Meetups: meetupChoiceOptions,
    'Users and venues': cityOptions,
    Run: runOptions,
  },
  async run(settings, invocation) {
    const summary = await publish(settings, invocation, (jobs) => jobs.recommendMeetups(settings, invocation));
    console.error(meetupText(summary));
  },
});
