import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { convene, scratchFolder } from './support/convene.ts';

const folder = scratchFolder();
const run = (line) => convene(line.split(' '), { cwd: folder });
writeFileSync(join(folder, 'guests.csv'), 'Name;Free days\r\nAnn Lee;Fri\r\nBob Ray;Fri, Sat\r\n');
writeFileSync(join(folder, 'last.csv'), 'Name;Table\r\nAnn Lee;1\r\nBob Ray;1\r\n');

describe('an organiser with only a guest list', () => {
  it('gets a summary without check-ins, and one note for all the missing signals', () => {
    const { stderr } = run('group --users guests.csv --previous last.csv');
    expect(stderr).toMatch(/1 repeated pair\n {2}Notes +The input has no preference, social or spatial signal.*\n$/);
  });

  it.each([
    ['group', 'CHECKINS is needed, or else --users.'],
    ['group --config none.yaml', 'none.yaml: there is no such file.'],
    ['group --users guests.csv --min-checkins 3', 'nobody to group: everyone has fewer than 3 check-ins.'],
    ['explain bob --users guests.csv', 'no user "bob". Did you mean "Bob Ray"?'],
  ])('is told what is wrong with: %s', (line, message) => {
    expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
