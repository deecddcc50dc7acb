// Times every view of the explorer in Chromium.
//
//   node bench/explorer.js CHECKINS [options of convene explore]
//
// Each view is opened by its link in a new tab with an empty cache, and timed until it is painted with its maps.
// The slowest time includes the first answer of its kind. The exit status is 1 if any view takes over a second.
import { launchChromium, settled, startExplorer } from '../test/support/explorer.js';
import { median } from './median.js';

const OPENINGS = 5;
const TARGET_MS = 1000;

const started = performance.now();
const explorer = await startExplorer(process.argv.slice(2));
console.log(`Loaded in ${((performance.now() - started) / 1000).toFixed(1)} s.`);
const browser = await launchChromium();

async function ask(question) {
  return (await fetch(`${explorer.url}/api/${question}`)).json();
}

/** Groups from all through the list, and a member of each, from the download so as to warm nothing. */
async function subjects() {
  const csv = await (await fetch(`${explorer.url}/api/groups.csv`)).text();
  const placed = csv
    .split('\n')
    .slice(1, -1)
    .map((line) => line.split(','))
    .filter(([group]) => group);
  return Array.from({ length: OPENINGS }, (_, at) => placed[Math.floor((at * placed.length) / OPENINGS)]);
}

async function timeView(hash, act) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  await page.goto(`${explorer.url}/#/${hash}`, { waitUntil: 'commit' });
  await settled(page);
  const now = () => page.evaluate(() => performance.now());
  const from = act ? await now() : 0;
  await act?.(page);
  const milliseconds = (await now()) - from;
  await page.close();
  return milliseconds;
}

async function search(page, text) {
  await page.getByRole('combobox').fill(text);
  await page.waitForFunction(() => document.querySelector('[role=option]'));
}

const VIEWS = {
  overview: () => timeView(''),
  'groups, worst first': () => timeView('groups?order=worst'),
  group: ([id]) => timeView(`group?${new URLSearchParams({ id })}`),
  ...Object.fromEntries(
    ['blend', 'rc', 'dcc'].map((method) => [
      `person, ${method}`,
      ([, id]) => timeView(`person?${new URLSearchParams({ id, method })}`),
    ]),
  ),
  'venue clusters': () => timeView('clusters'),
  search: ([, id]) => timeView('', (page) => search(page, id)),
};

try {
  const { users, venues } = await ask('overview');
  console.log(`${users} users, ${venues} venues.\n\n| view | median ms | slowest ms |\n| --- | --- | --- |`);
  const sample = await subjects();
  // Chromium's own first page is slow, whatever it shows.
  await timeView('unplaced');
  for (const [name, open] of Object.entries(VIEWS)) {
    const times = [];
    for (const subject of sample) times.push(await open(subject));
    console.log(`| ${name} | ${median(times).toFixed(0)} | ${Math.max(...times).toFixed(0)} |`);
    if (Math.max(...times) > TARGET_MS) process.exitCode = 1;
  }
} finally {
  await Promise.all([browser.close(), explorer.stop()]);
}
