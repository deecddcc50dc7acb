import { join } from 'node:path';
import { greatCircleKm } from '@convene/core';
import { describe, expect, it } from 'vitest';
import { AreaGrid } from '../../apps/explorer/src/area-grid.ts';
import { scratchFolder } from '../support/convene.ts';
import { startExplorer } from '../support/explorer.js';
import { ask, groupOf, ODD, PEOPLE, writeTown } from './town.ts';

const folder = scratchFolder();
const town = writeTown(join(folder, 'town'));

/** To the opposite side of the same area. */
function mirrored({ lat, lon }) {
  const centre = new AreaGrid(1).centreAt(lat, lon);
  return { lat: Number((2 * centre.lat - lat).toFixed(7)), lon: Number((2 * centre.lon - lon).toFixed(7)) };
}
const movedTown = writeTown(join(folder, 'moved'), mirrored);

/** Every answer that the explorer can give about the town, by kind. */
async function everyAnswer({ args }) {
  const explorer = await startExplorer(args);
  const groups = new Set(PEOPLE.map((_, at) => groupOf(at)).filter(Boolean));
  const questions = {
    overview: [{}],
    groups: ['name', 'closest', 'worst'].map((order) => ({ order })),
    unplaced: [{}],
    group: [...groups].map((id) => ({ id })),
    person: PEOPLE.map((id) => ({ id })),
    suggestions: PEOPLE.flatMap((id) => ['blend', 'rc', 'dcc'].map((method) => ({ id, method }))),
    backdrop: [{}],
    clusters: [{}],
    venue: town.shops.map(({ id }) => ({ id })),
    search: ['secret', 'flat', 'hall', 'clinic', 'e', 's', '1'].map((text) => ({ text })),
    'groups.csv': [{}],
  };
  try {
    const answers = {};
    for (const [name, list] of Object.entries(questions)) {
      answers[name] = await Promise.all(list.map((params) => ask(explorer, name, params)));
    }
    const refusal = (id) => ask(explorer, 'venue', { id }).catch(({ message }) => message.replace(id, ''));
    return { answers, refusals: await Promise.all(['secret-hall', 'secret-clinic', 'never-heard-of'].map(refusal)) };
  } finally {
    await explorer.stop();
  }
}

function numbersIn(answers) {
  return (JSON.stringify(answers).match(/\d+\.\d+/g) ?? []).map(Number);
}

const [{ answers, refusals }, { answers: moved }] = await Promise.all([town, movedTown].map(everyAnswer));

describe("the explorer's answers", () => {
  it('give public venues exactly, and no coordinate of a home or a private venue', () => {
    const numbers = numbersIn(answers);
    const isTold = (degrees) => numbers.some((number) => Math.abs(number - degrees) < 6e-6);
    expect(town.shops.filter(({ lat, lon }) => isTold(lat) && isTold(lon))).toEqual(town.shops);
    expect(town.secrets.filter(({ lat, lon }) => isTold(lat) || isTold(lon))).toEqual([]);
  });

  it('never name a private venue, nor admit that it exists', () => {
    expect(JSON.stringify(answers)).not.toMatch(/secret/i);
    expect(new Set(refusals)).toEqual(new Set(['404: There is no public venue “” in this data.']));
  });

  it('show each home as a square of a kilometre that holds it', () => {
    for (const [at, { home }] of answers.person.entries()) {
      const { lat, lon } = town.flats[at];
      expect([home.south <= lat, lat <= home.north, home.west <= lon, lon <= home.east]).not.toContain(false);
      expect(greatCircleKm(home.south, lon, home.north, lon)).toBeCloseTo(1, 2);
      expect(greatCircleKm(lat, home.west, lat, home.east)).toBeCloseTo(1, 2);
    }
  });

  it('say truly within how many kilometres of their mates each person lives', () => {
    for (const [at, { why, mates }] of answers.person.slice(0, 24).entries()) {
      const homes = [PEOPLE[at], ...mates].map((id) => town.flats[PEOPLE.indexOf(id)]);
      const furthest = Math.max(...homes.map(({ lat, lon }) => greatCircleKm(lat, lon, homes[0].lat, homes[0].lon)));
      const slack = Number(/within (\d+) km/.exec(why.join())[1]) - furthest;
      expect([slack >= 0, slack < 4]).toEqual([true, true]);
    }
  });

  it('count a residence, a venue with two visitors and a check-in with no venue only by area', () => {
    const { privateCheckins, privateAreas } = answers.person[PEOPLE.indexOf(ODD.person)];
    expect(privateCheckins).toBe(26);
    expect(privateAreas.map(({ checkins }) => checkins)).toEqual([20, 4, 1, 1]);
  });

  it('head a cluster with a public venue when a private one signs it, and leave that one out of the count', () => {
    const { size, places } = answers.venue[1].clusters.rc;
    expect(size).toBe(3);
    expect(places.map(({ id }) => id).sort()).toEqual(['shop0', 'shop1', 'shop2']);
    expect(places[0].id).toBe('shop0');
  });

  // What does not change when the secrets move cannot be used to find them, by any arithmetic.
  it('hold the same figures wherever in their areas the homes and private venues lie', () => {
    const shifts = town.flats.map(({ lat, lon }, at) =>
      greatCircleKm(lat, lon, movedTown.flats[at].lat, movedTown.flats[at].lon),
    );
    expect(Math.max(...shifts)).toBeGreaterThan(0.8);
    // Which venues are suggested or clustered may change. Those parts are lists of public things, checked below.
    const figures = ({ suggestions, clusters, venue, group, ...rest }) => ({
      ...rest,
      group: group.map(({ meetup, ...facts }) => facts),
    });
    expect(figures(moved)).toEqual(figures(answers));
  });

  it('put no fraction in suggestions or clusters but the positions of public venues', () => {
    const [{ lat, lon }] = answers.backdrop;
    const { suggestions, clusters, venue, group } = answers;
    const numbers = numbersIn([suggestions, clusters, venue, group.map(({ meetup }) => meetup)]);
    expect(numbers.length).toBeGreaterThan(100);
    expect(numbers.filter((number) => !lat.includes(number) && !lon.includes(number))).toEqual([]);
  });
});
