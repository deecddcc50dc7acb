import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateCity } from '@convene/demo-city';
import { writeTable } from '@convene/tables';
import { beforeAll, describe, expect, it } from 'vitest';
import { convene, scratchFolder } from './support/convene.ts';

describe('settings that every command shares', () => {
  const folder = scratchFolder();
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const run = (args, variables) =>
    convene([...args, '--config', 'convene.yaml'], { cwd: folder, env: { ...process.env, ...variables } });

  beforeAll(async () => {
    await writeTable(generateCity({ users: 30, seed: 1 }).checkins, join(folder, 'checkins.csv'));
    const settings = 'checkins: checkins.csv\nmethod: paper\nout: groups.csv\nsummary: summary.json\n';
    writeFileSync(join(folder, 'convene.yaml'), settings);
  });

  it('give each command its own method, and leave the files of group to group', () => {
    const variables = { CONVENE_METHOD: 'popular' };
    expect(run(['group'], variables).status).toBe(0);
    const [groups, summary] = [read('groups.csv'), read('summary.json')];
    expect(JSON.parse(summary).settings.method).toBe('paper');

    expect(run(['places'], variables)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^user,rank,venue/) });
    expect(run(['people', '--summary', 'people.json'], { CONVENE_OUT: 'groups.csv' }).status).toBe(0);
    expect(JSON.parse(read('people.json')).settings.method).toBe('blend');
    expect([read('groups.csv'), read('summary.json')]).toEqual([groups, summary]);
  });

  it("still refuse a method that no command has, and another command's as a flag", () => {
    expect(run(['places'], { CONVENE_METHOD: 'papre' })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('CONVENE_METHOD must be one of blend'),
    });
    expect(run(['places', '--method', 'paper']).status).toBe(2);
  });
});
