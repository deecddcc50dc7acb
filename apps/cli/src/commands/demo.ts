import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { counted, InputError, listed } from '@convene/core';
import { demoOptions, groupJobOptions, resolveGiven, sizeOptions, threadsOption } from '@convene/settings';
import type { Portrait } from '@convene/similarity';
import { defineCommand } from '../command.ts';
import { pathWord, programWords } from '../shell-words.ts';
import { summaryText } from '../summary-text.ts';

const GROUPS_SHOWN = 3;
const INPUTS = ['checkins', 'friends', 'venues', 'users'] as const;
// Marks a folder as the demo's own, so that a real checkins.csv is never written over.
const MARKER = 'ABOUT.txt';
const ABOUT = 'A fictional city made by "convene demo", which replaces these files each time it runs.\n';
const DINNER =
  '--alike interests --alike age --strangers --within age=10 --share languages --share slots ' +
  '--count host=yes:1 --count gender=woman:0,2+';

function inWords({ tastes, days, friendPairs, widestKm }: Portrait): string {
  const clauses = [`like ${listed(tastes)}`, `go out on ${listed(days.map((day) => `${day}s`))}`];
  if (widestKm !== undefined) clauses.push(`live within ${Math.ceil(widestKm)} km of each other`);
  return `They ${clauses.join('; ')}. ${friendPairs > 0 ? `${counted(friendPairs, 'pair is', 'pairs are')} friends.` : 'All are new to each other.'}`;
}

export const demo = defineCommand({
  name: 'demo',
  summary: 'make up a city, group its people, and keep the files as examples',
  examples: ['convene demo', 'convene demo --population 20000 --seed 7 --size 4'],
  options: { Demo: { ...demoOptions, size: sizeOptions.size, ...threadsOption } },
  async run({ population, folder, seed, size, threads }, { signal, onProgress, endProgress }) {
    const { generateCity } = await import('@convene/demo-city');
    const { writeFileWhole, writeTable } = await import('@convene/tables');
    const { group } = await import('@convene/jobs/group');
    const { portraitOf } = await import('@convene/similarity');
    const fileOf = (name: string): string => join(folder, `${name}.csv`);
    const inTheWay = [...INPUTS, 'groups'].map(fileOf).find(existsSync);
    if (inTheWay && !existsSync(join(folder, MARKER))) {
      throw new InputError(`${inTheWay} is not the demo's own, and would be replaced. Choose another --folder.`);
    }

    onProgress({ stage: 'generating', done: 0, total: 0 });
    await mkdir(folder, { recursive: true });
    await writeFileWhole(join(folder, MARKER), ABOUT, signal);
    const city = generateCity({ users: population, seed });
    for (const name of INPUTS) await writeTable(city[name], fileOf(name), signal);

    const settings = resolveGiven(groupJobOptions, {
      checkins: fileOf('checkins'),
      friends: fileOf('friends'),
      size,
      seed,
      threads,
    });
    const {
      rounds: [grouping],
      posed,
      table,
      summary,
    } = await group(settings, { signal, onProgress });
    await writeTable(table, fileOf('groups'), signal);
    endProgress();

    console.log(`${summaryText(summary)}\n`);
    for (const { group: name, users } of grouping.groups.slice(0, GROUPS_SHOWN)) {
      console.log(`Group ${name}: ${users.map((user) => posed.network.userIds[user]).join(', ')}`);
      console.log(`  ${inWords(portraitOf(posed.network, posed.traits, users))}`);
    }
    const word = (name: string): string => pathWord(fileOf(name));
    const input = `${word('checkins')} --friends ${word('friends')}`;
    console.log(`\nThe city's files and its groups are in ${folder}. Try a dinner, seated by the sign-up answers:`);
    console.log(`  ${programWords()} group ${input} --users ${word('users')} ${DINNER} --out ${word('dinner')}`);
    console.log('\nOr open the explorer, to see the groups, the people and the map in a browser:');
    console.log(`  ${programWords()} explore ${input} --venues ${word('venues')} --groups ${word('groups')}`);
  },
});
