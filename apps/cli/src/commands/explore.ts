import { once } from 'node:events';
import {
  answerOptions,
  cityOptions,
  exploredGroupsOption,
  inputOptions,
  pageOptions,
  paperOptions,
  ruleOptions,
  searchOptions,
  similarityOptions,
  sizeOptions,
  suggestionOptions,
  threadsOption,
} from '@convene/settings';
import { defineCommand } from '../command.ts';

const { minVisitors, privateCategory } = cityOptions;

export const explore = defineCommand({
  name: 'explore',
  summary: 'look at groups, people and venues in a web page',
  examples: [
    'convene explore checkins.csv --friends friends.csv --groups groups.csv',
    'convene explore checkins.csv --size 4 --max-km 10 --port 8080',
  ],
  positional: ['checkins'],
  options: {
    Input: { ...inputOptions, ...exploredGroupsOption },
    Page: pageOptions,
    'Private venues': { minVisitors, privateCategory },
    Suggestions: { ...suggestionOptions, ...paperOptions },
    Similarity: { ...similarityOptions, ...answerOptions },
    Rules: ruleOptions,
    'Grouping, without --groups': { ...sizeOptions, ...searchOptions },
    Running: threadsOption,
  },
  async run(settings, { signal, onProgress, endProgress }) {
    const { startExplorer } = await import('@convene/explorer');
    const explorer = await startExplorer(settings, { signal, onProgress });
    endProgress();
    console.log(`The explorer is at ${explorer.url}`);
    if (settings.token) console.error('Sign in with any name, and the token as the password.');
    console.error('Press Ctrl-C to stop it.');
    if (!signal.aborted) await once(signal, 'abort');
    await explorer.close();
  },
});
