import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { convene, SHARED, scratchFolder } from './support/convene.ts';

const folder = scratchFolder();
const [train, truth, out] = ['train.csv', 'truth.csv', 'out.csv'].map((name) => join(folder, name));
const tool = (name, ...args) =>
  execFileSync(process.execPath, [join(SHARED, 'tools', name), ...args], { encoding: 'utf8' });
const data = (city, table) => join(SHARED, 'data', city, `${table}.csv.gz`);
const friendsOf = (city) => (existsSync(data(city, 'friends')) ? ['--friends', data(city, 'friends')] : []);

function expectSameScores(evaluateArgs, scored) {
  const { users, methods } = JSON.parse(convene(['evaluate', ...evaluateArgs, '--at', 10, '--json']).stdout);
  const { precision, recall } = methods.blend[0];
  expect({ users, precision, recall }).toEqual(scored);
}

describe.skipIf(!SHARED)(
  'recall at 10 on real cities, by an independent scorer (skipped without CONVENE_SHARED)',
  () => {
    test.each([
      ['foursquare-nyc', 0.1012],
      ['gowalla-berlin', 0.0575],
      ['tsmc-nyc', 0.0745],
    ])('places in %s reach %d, and evaluate agrees', (city, target) => {
      tool('split.mjs', data(city, 'checkins'), train, truth);
      expect(convene(['places', train, ...friendsOf(city), '--out', out]).status).toBe(0);
      const scored = JSON.parse(tool('precision.mjs', out, truth));
      expect(scored.recall).toBeGreaterThanOrEqual(target);
      expectSameScores(['places', data(city, 'checkins'), ...friendsOf(city)], scored);
    });

    test('people in foursquare-nyc reach 0.144, and evaluate agrees', () => {
      const input = [data('foursquare-nyc', 'checkins'), ...friendsOf('foursquare-nyc')];
      const later = data('foursquare-nyc', 'friends-later');
      expect(convene(['people', ...input, '--out', out]).status).toBe(0);
      const scored = JSON.parse(tool('precision.mjs', out, later));
      expect(scored.recall).toBeGreaterThanOrEqual(0.144);
      expectSameScores(['people', ...input, '--truth', later], scored);
    });
  },
);
