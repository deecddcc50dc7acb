import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import type { Browser, Page, Request } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/convene.ts';
import { launchChromium, settled, startExplorer } from '../support/explorer.js';
import { ask, type Explorer, ODD, PEOPLE, writeTown } from './town.ts';

const folder = scratchFolder();
const town = writeTown(folder);
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"/>';

const link = (view, params = {}) => `#/${view}?${new URLSearchParams(params)}`;
const VIEWS = [
  link(''),
  link('groups'),
  link('unplaced'),
  link('group', { id: ODD.group }),
  link('person', { id: ODD.person }),
  link('clusters', { venue: 'shop0' }),
];

let browser: Browser;
let explorer: Explorer;
let page: Page;
/** Requests for any other origin. Each is answered here, so none reaches a network. */
let outside: Request[];
let faults: string[];

beforeAll(async () => {
  [browser, explorer] = await Promise.all([launchChromium(), startExplorer(town.args)]);
});
afterAll(() => Promise.all([browser?.close(), explorer?.stop()]));
afterEach(async () => {
  await page.context().close();
  expect({ outside, faults }).toEqual({ outside: [], faults: [] });
});

async function go(hash, { url } = explorer) {
  await page.goto('about:blank');
  await page.goto(`${url}/${hash}`);
  await settled(page);
}

async function open(hash, { at = explorer, ...options } = {}) {
  [outside, faults] = [[], []];
  const context = await browser.newContext({ viewport: { width: 1200, height: 800 }, ...options });
  await context.route(
    ({ origin }) => origin !== at.url,
    (route) => {
      outside.push(route.request());
      return route.fulfill({ contentType: 'image/svg+xml', body: PICTURE });
    },
  );
  page = await context.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  // A request that the page's own policy blocks is reported only here.
  page.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  await go(hash, at);
}

const card = (name) => page.getByRole('region', { name, exact: true });
const shown = (read) => expect.poll(read, { timeout: 20_000 });
const heading = () => page.locator('h1').textContent();

describe('the page', () => {
  it('shows the overview, and leads from it to a group and a member', async () => {
    await open('');
    const { distance, worst } = await ask(explorer, 'overview');
    const figures = await page.locator('.figures .value').allTextContents();
    expect(figures.slice(0, 3)).toEqual(['24', '4', distance.mean.toFixed(3)]);
    expect(await page.locator('.chart svg').count()).toBe(3);
    expect(await card('Unplaced').locator('td').allTextContents()).toEqual([ODD.reason, '2']);

    await card('Worst groups').locator('td a').first().click();
    await shown(heading).toBe(`Group ${worst[0].name}`);
    await settled(page);
    const { members, pairs, meetup } = await ask(explorer, 'group', { id: worst[0].name });
    const cells = await card('Pair similarity').locator('tbody td:not(.blank)').allTextContents();
    expect([cells.length, cells[0]]).toEqual([30, pairs[1][0].similarity.toFixed(2)]);
    expect(await card('The week').locator('tbody td').count()).toBe(6 * 7);
    expect(meetup.places.length).toBeGreaterThan(0);
    expect(await page.locator('.mark-pin').count()).toBe(meetup.places.length);

    await card('Members').getByRole('link').last().click();
    await shown(heading).toBe(members[5].id);
    await page.goBack();
    await shown(heading).toBe(`Group ${worst[0].name}`);
  });

  it('switches the method of both recommendations, and keeps it in a bookmark', async () => {
    await open(link('person', { id: ODD.path }));
    const graphed = () => page.locator('.graph .suggested title').allTextContents();
    const listed = () => card('Suggested places').locator('.name').allTextContents();
    const lists = [];
    for (const method of ['blend', 'rc', 'dcc']) {
      await card('Recommended people').getByRole('radio', { name: method }).click();
      const { people, places } = await ask(explorer, 'suggestions', { id: ODD.path, method });
      lists.push(people.map(({ id }) => id));
      await shown(graphed).toEqual(lists.at(-1));
      await shown(listed).toEqual(places.map(({ place }) => place.name));
    }
    expect(lists[2]).not.toEqual(lists[0]);
    await go(new URL(page.url()).hash);
    expect([await heading(), await graphed()]).toEqual([ODD.path, lists[2]]);
  });

  it('paints the clusters on two maps that move together, and picks a venue by a click', async () => {
    const { lat, lon, name } = town.shops[7];
    await open(link('clusters', { at: `${lat},${lon},17` }));
    const inked = (map) =>
      [...map.querySelectorAll('canvas')].some((tile) =>
        tile.getContext('2d').getImageData(0, 0, 256, 256).data.some(Boolean),
      );
    const maps = await page.locator('.leaflet-container').all();
    expect(await Promise.all(maps.map((map) => map.evaluate(inked)))).toEqual([true, true]);
    await maps[0].click();
    await shown(() => page.locator('h3 bdi').allTextContents()).toEqual([name, name]);
    expect(page.url()).toContain('venue=shop7');

    const scales = () => page.locator('.leaflet-control-scale-line').allTextContents();
    const [before] = await scales();
    await maps[1].getByRole('button', { name: 'Zoom out' }).click();
    await shown(() => decodeURIComponent(page.url())).toContain(',16');
    const [left, right] = await scales();
    expect([left === before, left === right]).toEqual([false, true]);
  });

  it('is worked by the keyboard alone', async () => {
    await open('');
    await page.keyboard.press('/');
    await page.keyboard.type('group 2');
    await shown(() => page.getByRole('option').allTextContents()).toEqual(['Group 26 members']);
    await page.keyboard.press('Enter');
    await shown(heading).toBe('Group 2');
    // From the top of the new view: its download, then the arrow to the previous group.
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await shown(heading).toBe('Group 1');

    // Enter, pressed before the matches have come, opens the first of them.
    await page.getByRole('combobox').fill('p1');
    await shown(() => page.getByRole('option').count()).toBeGreaterThan(0);
    const held = new Promise((resolve) => page.route('**/api/search?text=p17', resolve));
    await page.keyboard.type('7\n');
    await (await held).continue();
    await shown(heading).toBe('p17');
  });

  it('keeps names from the data as text, in every view, map label and search result', async () => {
    await open(VIEWS[0]);
    const seen = [];
    const look = async () => {
      seen.push(await page.locator('body').textContent());
      expect(
        await page.locator('body :is(script, b, i, u, img:not(.brand img), [onerror], [onmouseover])').count(),
      ).toBe(0);
      expect(await page.evaluate(() => window.wasRun)).toBeUndefined();
    };
    for (const view of VIEWS) {
      await go(view);
      await look();
    }
    await go(link('person', { id: ODD.person }));
    await card('Visited venues').getByRole('button', { name: 'Café' }).click();
    await shown(() => page.locator('.leaflet-tooltip').textContent()).toContain(ODD.venue);
    await page.getByRole('combobox').fill('<');
    await shown(() => page.getByRole('option').count()).toBe(3);
    await look();
    expect(Object.values(ODD).filter((name) => !seen.join().includes(name))).toEqual([]);
  });

  it('downloads every user as CSV, with no cell that a spreadsheet would run', async () => {
    await open('');
    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download all groups' }).click();
    const lines = readFileSync(await (await downloading).path(), 'utf8')
      .trim()
      .split('\n');
    expect(lines.toSorted()).toEqual(readFileSync(join(folder, 'groups.csv'), 'utf8').trim().split('\n').sort());
    expect(lines).toHaveLength(PEOPLE.length + 1);
    expect(lines.join()).toContain(`,"'${ODD.formula}",`);
  });

  it('asks for street tiles only while the viewer has them on, and tells the host no more than its origin', async () => {
    await open(link('group', { id: '1' }));
    expect(outside).toEqual([]);
    await page.getByLabel('Street tiles').check();
    await shown(() => page.locator('.streets img:not(.leaflet-tile-loaded)').count()).toBe(0);
    await shown(() => outside.length).toBeGreaterThan(0);
    expect(await page.locator('.credit').textContent()).toBe('© OpenStreetMap contributors');
    for (const request of outside.splice(0)) {
      expect(request.url()).toMatch(/^https:\/\/tile\.openstreetmap\.org\/\d+\/\d+\/\d+\.png$/);
      expect(request.headers().referer).toBe(`${explorer.url}/`);
    }
    await go(new URL(page.url()).hash);
    expect(await page.getByLabel('Street tiles').isChecked()).toBe(false);
  });

  it('says when it is loading, when it has failed, and when there is no such thing', async () => {
    await open(link('person', { id: 'nobody' }));
    expect(await page.getByRole('alert').textContent()).toContain('There is no person “nobody”');
    const held = new Promise((resolve) => page.route('**/api/overview', resolve, { times: 1 }));
    await page.getByRole('link', { name: 'Go to the overview' }).click();
    await shown(() => page.locator('main').getByRole('status').textContent()).toBe('Loading…');
    await (await held).abort();
    await page.getByRole('button', { name: 'Try again' }).click();
    await shown(heading).toBe('Overview');
  });

  it("follows the system's theme until the viewer picks the other", async () => {
    await open('', { colorScheme: 'dark' });
    const ground = () =>
      page.evaluate(() => Number(getComputedStyle(document.documentElement).backgroundColor.match(/\d+/)));
    expect(await ground()).toBeLessThan(50);
    await page.getByRole('button', { name: 'Switch to the light theme' }).click();
    await go('');
    expect(await ground()).toBeGreaterThan(200);
  });

  it.each([
    ['light', 1200],
    ['dark', 340],
  ])("passes axe's checks in %s, and fits a screen %i pixels wide", async (colorScheme, width) => {
    await open('', { colorScheme, viewport: { width, height: 800 } });
    await page.evaluate(axe.source);
    for (const view of VIEWS) {
      await page.evaluate(
        (hash) =>
          new Promise((changed) => {
            window.onhashchange = () => setTimeout(changed);
            location.hash = hash;
          }),
        view,
      );
      await settled(page);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      expect(violations.map(({ id, nodes }) => `${view} ${id} ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(width);
    }
  });

  it('signs in with the token, and says what is missing when the input is only two names', async () => {
    const token = 'a-token-of-some-length';
    const checkins = join(folder, 'bare.csv');
    writeFileSync(checkins, 'user,venue\nann,x\nbob,y\n');
    const bare = await startExplorer([checkins, '--token', token]);
    onTestFinished(bare.stop);
    for (const path of ['/', '/api/overview', '/api/groups.csv'])
      expect((await fetch(bare.url + path)).status).toBe(401);

    await open('', { at: bare, httpCredentials: { username: 'anyone', password: token } });
    const expected = [
      [link(''), 'No signal can be measured.'],
      [link('unplaced'), 'Everyone is in a group.'],
      [link('group', { id: '1' }), 'Nothing here has a known position.'],
      [link('person', { id: 'ann' }), 'This method finds no place to suggest.'],
      [link('clusters'), 'No public venue has a known position.'],
    ];
    for (const [view, message] of expected) {
      await go(view, bare);
      expect(await page.locator('.empty').allTextContents()).toContain(message);
      expect(await page.locator('main').textContent()).not.toMatch(/NaN|undefined|null|Infinity/);
    }
  });
});
