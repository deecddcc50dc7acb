import { Cells } from '@convene/tables';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { file, read, refusal } from '../testing/files.ts';
import { readFreeDays } from './free-days.ts';
import { readIsoStamp } from './iso.ts';
import { readStamp } from './stamp.ts';

const [MONDAY, TUESDAY, FRIDAY, SATURDAY, SUNDAY] = [0, 1, 4, 5, 6];
const LOS_ANGELES = { lat: 34.05, lon: -118.24 };
const TOKYO = { lat: 35.68, lon: 139.69 };

async function weekdays(rows, options) {
  const { checkins } = await read(
    rows.map((row) => ({ user: 'ann', ...row })),
    options,
  );
  return [...checkins.weekday];
}

describe('a stamp', () => {
  const wall = Date.UTC(2012, 5, 16, 21, 29, 30);
  it.each([
    ['2012-06-16T21:29:30Z', 0],
    ['2012-06-16 21:29:30+0000', 0],
    ['2012-06-16 21:29:30 UTC', 0],
    ['2012-06-16T21:29:30.000-04:00', -240],
    ['2012-06-16T21:29:30+05:30[Asia/Kolkata]', 330],
    ['2012-06-16 21:29:30 +02', 120],
    ['20120616T212930Z', 0],
    ['20120616212930', Number.NaN],
    ['2012/06/16 21:29:30', Number.NaN],
    ['16.06.2012, 21:29:30', Number.NaN],
    ['16/6/12 9:29:30 PM', Number.NaN],
    ['Sat Jun 16 21:29:30 +0000 2012', 0],
    ['Sat Jun 16 21:29:30 2012', Number.NaN],
    ['Sat Jun 16 21:29:30 EDT 2012', Number.NaN],
    ['Sat, 16 Jun 2012 21:29:30 GMT', 0],
    ['Sat Jun 16 2012 21:29:30 GMT-0400 (Eastern Daylight Time)', -240],
    ['June 16th, 2012 at 9:29:30 p.m.', Number.NaN],
    ['16-Jun-12 21:29:30', Number.NaN],
    ['16/Jun/2012:21:29:30 -0400', -240],
    ['21:29:30 Sat 16 Jun 2012', Number.NaN],
    ['2012/06/16 9:29:30 PM GMT+2', 120],
    ['2012-06-16 21:29:30 AEST', Number.NaN],
    ['1339882170', 0],
    ['1339882170.0', 0],
    ['1339882170000', 0],
    ['1339882170000000000', 0],
    ['41076.89548611', Number.NaN],
  ])('%s is read', (text, offset) => {
    expect(readStamp(text, 'dmy')).toEqual({ wall, offset });
  });

  it.each([
    '2023-02-29',
    '2012-06-16T25:00:00',
    '2012-06-16T21:29:30+25:00',
    '21:29',
    '0',
    '17',
    '1.33988E+09',
    '0001-01-01',
    'June 2012',
    '2012-06-16 13:00 pm',
    '2012-06-16 late',
  ])('%s is refused', (text) => expect(readStamp(text, 'dmy')).toBeUndefined());

  it.each('January February March April May June July August September October November December'.split(' '))(
    'is read with %s after the clock',
    (name) => {
      for (const month of [name, name.slice(0, 3), name.slice(0, 3).toUpperCase(), name.replace('September', 'Sept')]) {
        expect(readStamp(`21:29 ${month} 16 2012`, 'dmy').wall).toBe(Date.parse(`${name} 16 2012 21:29 UTC`));
      }
    },
  );

  it('may be compact without its seconds or its clock', () => {
    expect(readStamp('20120616T2129+02:00', 'dmy')).toEqual({ wall: wall - 30_000, offset: 120 });
    expect(readStamp('20120616', 'dmy').wall).toBe(Date.UTC(2012, 5, 16));
  });

  it('in ISO form means what it does to Date, from bytes and from text alike', () => {
    const date = fc.date({ min: new Date('1900-01-01'), max: new Date('2199-01-01'), noInvalidDate: true });
    fc.assert(
      fc.property(date, fc.constantFrom('Z', '+05:45', '-11:00'), (value, zone) => {
        const text = value.toISOString().replace('Z', zone);
        const stamp = {};
        expect(readIsoStamp(Cells.of([text]), 0, stamp)).toBe(true);
        expect(stamp.wall - stamp.offset * 60_000).toBe(Date.parse(text));
        expect(readStamp(text, 'dmy')).toEqual(stamp);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('a weekday', () => {
  const time = '2024-06-08T03:00:00Z';

  it('of a UTC stamp or an epoch is that of its place', async () => {
    const epoch = Date.parse(time);
    const rows = [time, epoch, epoch / 1000].map((value) => ({ time: value, ...LOS_ANGELES }));
    expect(await weekdays([...rows, { time, ...TOKYO }])).toEqual([FRIDAY, FRIDAY, FRIDAY, SATURDAY]);
  });

  it('is as written where the stamp has an offset or no zone', async () => {
    const rows = ['2024-06-08T03:00:00+09:00', '2024-06-08 03:00'].map((value) => ({ time: value, ...LOS_ANGELES }));
    expect(await weekdays(rows)).toEqual([SATURDAY, SATURDAY]);
  });

  it('follows an offset column in any unit, even where it is 0', async () => {
    const offsets = [-240, '-4', '-04:00', '-0400', -14400, 'America/New_York', 'UTC-4'];
    expect(await weekdays(offsets.map((offset) => ({ time, offset, ...TOKYO })))).toEqual(offsets.map(() => FRIDAY));
    expect(await weekdays([{ time, offset: 0, ...LOS_ANGELES }])).toEqual([SATURDAY]);
  });

  it('takes a stamp with no zone as UTC only under a header that says so', async () => {
    expect(await weekdays([{ utc_time: '2024-06-08 03:00:00', offset: -240 }])).toEqual([FRIDAY]);
    expect(await weekdays([{ time: '2024-06-08 03:00:00', offset: -240 }])).toEqual([SATURDAY]);
  });

  it('is in the zone of --timezone for every stamp that names an instant', async () => {
    const rows = [time, '2024-06-08T12:00:00+09:00', '2024-06-08T03:00:00'].map((value) => ({ time: value, ...TOKYO }));
    expect(await weekdays(rows, { timezone: 'America/Los_Angeles' })).toEqual([FRIDAY, FRIDAY, SATURDAY]);
  });

  it("with no position is in the user's usual zone, or else in UTC with a note", async () => {
    const { checkins, report } = await read([
      { user: 'ann', time, lat: 0, lon: 0 },
      { user: 'ann', time, ...LOS_ANGELES },
      { user: 'bob', time },
    ]);
    expect([...checkins.weekday]).toEqual([FRIDAY, FRIDAY, SATURDAY]);
    expect(report.notes).toEqual([expect.stringMatching(/left in UTC.*: 1\. --timezone/)]);
  });

  it.each([
    ['Europe/Berlin', 52.52, 13.4],
    ['America/Sao_Paulo', -23.55, -46.63],
    ['Australia/Adelaide', -34.93, 138.6],
  ])('agrees with Intl for every half hour of a year in %s', async (timeZone, lat, lon) => {
    const format = new Intl.DateTimeFormat('en', { timeZone, weekday: 'short' });
    const times = Array.from({ length: 365 * 48 }, (_, step) => Date.UTC(2012, 0, 1) + step * 1_800_000);
    const names = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
    expect(await weekdays(times.map((value) => ({ time: value, lat, lon })))).toEqual(
      times.map((value) => names.indexOf(format.format(value))),
    );
  });

  it('comes from a date and a time in two columns, or from a date alone', async () => {
    const rows = [
      { date: '2024-06-08', time: '03:00:00Z', ...LOS_ANGELES },
      { date: '45451', time: '3:00 pm' },
      { date: '9 June 2024' },
    ];
    expect(await weekdays(rows)).toEqual([FRIDAY, SATURDAY, SUNDAY]);
  });
});

describe('a date such as 03/04/2012', () => {
  const dated = (...dates) => file(`user,date\n${dates.map((date) => `ann,${date}\n`).join('')}`);
  const firstDay = async (path, options) => (await read(path, options)).checkins.weekday[0];

  it('is settled by a date with a part above 12, however late or in whichever file', async () => {
    const many = new Array(5000).fill('03/04/2012');
    expect(await firstDay(dated(...many, '13/04/2012'))).toBe(TUESDAY);
    expect(await firstDay([dated('03/04/2012'), dated('04/13/2012')])).toBe(SUNDAY);
    expect((await read(dated(...many, '13/04/2012'))).report.tables.checkins.read).toBe(5001);
  });

  it('asks for --date-format where nothing settles it', async () => {
    expect(await refusal(read(dated('03/04/2012', '12/11/2012')))).toMatch(/:2: no date shows.*--date-format/);
    expect(await refusal(read(dated('13-04-12')))).toMatch(/--date-format/);
  });

  it('asks for --date-format where dates disagree', async () => {
    expect(await refusal(read(dated('13/04/2012', '04/13/2012')))).toMatch(/:3: .*another order.*--date-format/);
  });

  it.each([
    ['dmy', TUESDAY],
    ['day-first', TUESDAY],
    ['%d/%m/%Y %H:%M', TUESDAY],
    ['MM/DD/YYYY hh:mm', SUNDAY],
  ])('follows --date-format %s', async (dateFormat, weekday) => {
    expect(await firstDay(dated('03/04/2012'), { dateFormat })).toBe(weekday);
  });

  it('may start with a year of two digits', async () => {
    expect(await firstDay(dated('12-04-02'), { dateFormat: 'ymd' })).toBe(MONDAY);
  });
});

describe('free days', () => {
  it.each([
    ['Mon;Tue', 0b0000011],
    ['sat sun', 0b1100000],
    ['Weekends', 0b1100000],
    ['Mon-Fri', 0b0011111],
    ['Fri – Mon', 0b1110001],
    ['Tues. to Thurs., and Sundays', 0b1001110],
    ['Mon-Wed-Fri', 0b0010101],
    ['M/W/F', 0b0010101],
    ['week days + Sa', 0b0111111],
    ['["Mo","We"]', 0b0000101],
    ['every day', 0b1111111],
    ['', 0],
    ['not Monday', undefined],
    ['T', undefined],
    ['1,2', undefined],
  ])('reads %j', (text, mask) => expect(readFreeDays(text)).toBe(mask));
});
