// Times every command and library function at three sizes, to show anything that grows faster than its input.
//   CONVENE_SHARED=DIR node bench/everything.js [--users 1000,10000,100000] [--only NAME]
// Each is one whole process. A library function runs in bench/support/call-library.js.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { CONVENE, inputOf, timeProcess, WORK } from './support/processes.js';

const { values: options } = parseArgs({
  options: { users: { type: 'string', default: '1000,10000,100000' }, only: { type: 'string', default: '' } },
});
const CALL = [process.execPath, fileURLToPath(new URL('support/call-library.js', import.meta.url))];

/** By name: the command's words, and the library's function with its further options. */
function entriesFor(users, groups) {
  const withGroups = [['--groups', groups], { groups }];
  const entry = (words, name, [flags, given] = [[], {}]) => ({ words: [...words, ...flags], name, given });
  return {
    group: entry(['group'], 'group', [['--out', groups], {}]),
    groupByDistance: { name: 'groupByDistance', given: { users } },
    demo: { words: ['demo', '--population', users, '--folder', join(WORK, 'demo')], readsNothing: true },
    check: entry(['check'], 'check'),
    explain: entry(['explain', '17'], 'explain', [['--groups', groups], { groups, user: '17' }]),
    tune: entry(['tune'], 'tune'),
    'evaluate groups': entry(['evaluate', 'groups'], 'evaluateGroups', withGroups),
    places: entry(['places'], 'places'),
    people: entry(['people'], 'people'),
    meetups: entry(['meetups'], 'meetups', withGroups),
    'evaluate places': entry(['evaluate', 'places'], 'evaluatePlaces'),
    'evaluate people': entry(['evaluate', 'people'], 'evaluatePeople'),
  };
}

const table = {};
for (const users of options.users.split(',').map(Number)) {
  const { args, checkins, friends } = inputOf('foursquare-nyc', users);
  for (const [label, { words, name, given, readsNothing }] of Object.entries(
    entriesFor(users, join(WORK, `groups-${users}.csv`)),
  )) {
    if (label !== 'group' && !label.includes(options.only)) continue;
    const command = words && timeProcess([...CONVENE, ...words, ...(readsNothing ? [] : args)]);
    const library = name && timeProcess([...CALL, name, JSON.stringify({ checkins, friends, ...given })]);
    const seconds = [command, library].map((run) => run?.seconds.toFixed(1) ?? '-').join(' / ');
    table[label] = {
      ...table[label],
      [`${users} users`]: seconds,
      MiB: Math.round(Math.max(command?.mib ?? 0, library?.mib ?? 0)),
    };
  }
}
console.log('Seconds as a command / as a library function, and the peak memory at the last size.');
console.table(table);
