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

  it('keeps the pairs of every --apart, and the entries of every --columns', () => {
    writeFileSync(join(folder, 'form.csv'), 'Name,Mail,When\nA,a,Fri\nB,b,Fri\nC,c,Sat\nD,d,Sat\n');
    writeFileSync(join(folder, 'exes.csv'), 'a,b\n');
    writeFileSync(join(folder, 'rivals.csv'), 'a,c\n');
    const columns = '--columns users.user=Mail --columns users.free_days=When';
    const { stdout } = run(`group --users form.csv --size 2 ${columns} --apart exes.csv --apart rivals.csv`);
    expect(stdout.match(/^\d,\w/gm)).toEqual(['1,a', '1,d', '2,b', '2,c']);
  });

  it('hears of rules that have nothing to go on', () => {
    const { stderr } = run('group --users last.csv --common-day --max-km 5');
    expect(stderr).toMatch(/--columns users.free_days=NAME.*--max-km did nothing/s);
  });

  it.each([
    ['group --users guests.csv --summary -', '--summary must be a file name; got "-".'],
    ['group', 'CHECKINS is needed, or else --users.'],
    ['group --config none.yaml', 'none.yaml: there is no such file.'],
    ['group --users guests.csv --min-checkins 3', 'nobody to group: everyone has fewer than 3 check-ins.'],
    ['explain bob --users guests.csv', 'no user "bob". Did you mean "Bob Ray"?'],
  ])('is told what is wrong with: %s', (line, message) => {
    expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
