import {
  cityOptions,
  clusterRunOptions,
  inputOptions,
  meetupChoiceOptions,
  meetupGroupsOption,
  paperOptions,
  peopleListOptions,
  placeListOptions,
  recommendOutputOptions,
  seedOption,
  threadsOption,
  venueChoiceOptions,
} from '@convene/settings';
import { defineCommand } from '../command.ts';
import { meetupText, suggestionText } from '../recommend-text.ts';
import { writeResult } from '../results.ts';
import { tellingOfWaits } from '../waits.ts';

const runOptions = { ...seedOption, ...threadsOption };

export const places = defineCommand({
  name: 'places',
  summary: 'recommend new outings to each user',
  examples: [
    'convene places checkins.csv --friends friends.csv --out places.csv',
    'convene places checkins.csv --category Restaurant --top 5',
  ],
  positional: ['checkins'],
  options: {
    Input: inputOptions,
    Output: { ...placeListOptions, ...recommendOutputOptions },
    'Kinds of venue': venueChoiceOptions,
    'Users and venues': cityOptions,
    'RC and DCC': paperOptions,
    Run: runOptions,
    Cluster: clusterRunOptions,
  },
  async run(settings, invocation) {
    const summary = await writeResult(settings, invocation, async () =>
      (await import('@convene/jobs/recommend/suggest-for-all')).recommend(
        'places',
        settings,
        tellingOfWaits(invocation, settings),
      ),
    );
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
    Cluster: clusterRunOptions,
  },
  async run(settings, invocation) {
    const summary = await writeResult(settings, invocation, async () =>
      (await import('@convene/jobs/recommend/suggest-for-all')).recommend(
        'people',
        settings,
        tellingOfWaits(invocation, settings),
      ),
    );
    console.error(suggestionText(summary));
  },
});

export const meetups = defineCommand({
  name: 'meetups',
  summary: 'book each group a table, on a day that suits it',
  examples: [
    'convene meetups checkins.csv --groups groups.csv --out meetups.csv',
    'convene meetups checkins.csv --groups groups.csv --category Restaurant --day Fri --max-km 10',
    'convene meetups --users guests.csv --groups groups.csv --venues partners.csv --same city --slot evenings',
  ],
  positional: ['checkins'],
  options: {
    Input: { ...meetupGroupsOption, ...inputOptions },
    Output: recommendOutputOptions,
    Meetups: meetupChoiceOptions,
    'Users and venues': cityOptions,
    Run: runOptions,
    Cluster: clusterRunOptions,
  },
  async run(settings, invocation) {
    const summary = await writeResult(settings, invocation, async () =>
      (await import('@convene/jobs/recommend/meetups')).recommendMeetups(
        settings,
        tellingOfWaits(invocation, settings),
      ),
    );
    console.error(meetupText(summary));
  },
});
