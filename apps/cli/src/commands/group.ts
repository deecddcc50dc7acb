import {
  clusterRunOptions,
  groupOutputOptions,
  inputOptions,
  ruleOptions,
  searchOptions,
  similarityOptions,
  sizeOptions,
  threadsOption,
} from '@convene/settings';
import { defineCommand } from '../command.ts';
import { summaryText } from '../summary-text.ts';

export const group = defineCommand({
  name: 'group',
  summary: 'put users into groups of a given size',
  examples: [
    'convene group checkins.csv --friends friends.csv --out groups.csv',
    'convene group checkins.csv --users guests.xlsx --size 4 --same language --max-km 10',
    'convene group checkins.csv --previous week-1.csv --previous week-2.csv --out week-3.csv',
  ],
  positional: ['checkins'],
  options: {
    Input: inputOptions,
    Output: groupOutputOptions,
    Sizes: sizeOptions,
    Rules: ruleOptions,
    Similarity: similarityOptions,
    Search: { ...searchOptions, ...threadsOption },
    Cluster: clusterRunOptions,
  },
  async run(settings, { signal, onProgress, endProgress }) {
    const { checkWritable, writeFileWhole, writeTable } = await import('@convene/output');
    if (settings.out) await checkWritable(settings.out, 'table');
    if (settings.summary) await checkWritable(settings.summary);

    const { EmbeddedRunner, groupUsers } = await import('@convene/pipeline');
    const { redis } = settings;
    const onObstacle = (obstacle: string | undefined): void => {
      if (obstacle === undefined) return;
      endProgress();
      console.error(`${obstacle} Waiting up to ${settings.maxWait} s.`);
    };
    const runner = redis
      ? await (await import('@convene/cluster')).connectRunner({ ...settings, redis }, { onObstacle })
      : new EmbeddedRunner(settings.threads);
    const context = { runner, signal, onProgress, threads: settings.threads };
    const { table, summary } = await groupUsers(settings, context).finally(() => runner.close());

    endProgress();
    await writeTable(table, settings.out, signal);
    if (settings.summary) await writeFileWhole(settings.summary, `${JSON.stringify(summary, null, 2)}\n`, signal);
    console.error(summaryText(summary));
  },
});
