import {
  answerOptions,
  clusterRunOptions,
  groupOutputOptions,
  inputOptions,
  roundsOption,
  ruleOptions,
  searchOptions,
  similarityOptions,
  sizeOptions,
  threadsOption,
} from '@convene/settings';
import { defineCommand } from '../command.ts';
import { writeResult } from '../results.ts';
import { summaryText } from '../summary-text.ts';
import { tellingOfWaits } from '../waits.ts';

export const group = defineCommand({
  name: 'group',
  summary: 'put users into groups of a given size',
  examples: [
    'convene group checkins.csv --friends friends.csv --out groups.csv',
    'convene group checkins.csv --users guests.xlsx --size 4 --same language --max-km 10',
    'convene group --users guests.xlsx --alike interests --within age=10 --share languages --count host=yes:1',
    'convene group checkins.csv --previous week-1.csv --previous week-2.csv --out week-3.csv',
    'convene group --users guests.xlsx --previous plan.csv --continuity keep --out plan.csv',
    'convene group --users guests.xlsx --size 4 --rounds 5',
  ],
  positional: ['checkins'],
  options: {
    Input: inputOptions,
    Output: groupOutputOptions,
    Sizes: sizeOptions,
    Rules: { ...ruleOptions, ...roundsOption },
    Similarity: { ...similarityOptions, ...answerOptions },
    Search: { ...searchOptions, ...threadsOption },
    Cluster: clusterRunOptions,
  },
  async run(settings, invocation) {
    const summary = await writeResult(settings, invocation, async () => {
      const { refuseLosingRounds } = await import('../lost-rounds.ts');
      return (await import('@convene/jobs/group')).group(settings, {
        ...tellingOfWaits(invocation, settings),
        onRead: ({ idTables }) => refuseLosingRounds(settings, idTables.previous.at(-1)?.length ?? 0),
      });
    });
    console.error(summaryText(summary));
  },
});
