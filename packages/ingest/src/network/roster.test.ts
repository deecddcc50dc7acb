import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { offeredColumns, readRoster, refusal } from '../testing/files.ts';

const idsOf = async (text, options) => (await readRoster(text, options)).userIds;

describe('what is no person', () => {
  it.each([
    'Name,Paid\nann,5\nbob,5\nTotal,10\n',
    'Name\nann\nSubtotal: 1\nbob\n2 guests\n',
    'No,Name\n1,ann\n2,bob\nGrand Total,2\n',
    'ann\nbob\nTOTAL 2\n',
    'name,seats\nann,1\nbob,1\ntotal,2\n',
    'Name,Quiz\nMax points,10\nann,3\nbob,4\nAverage,3.5\n',
    'Here you go:\n\n```\nann\nbob\n```\nEnjoy!\n',
    'Sure.\n```json\n["ann", "bob"]\n```\nEnjoy!\n',
    'name,remark\nann,"see\n```\ncode\n```"\nbob,\n',
    'Here is the list:\n```csv\nname,diet\nann,fish\nbob,any\n```\n',
    '| name | diet |\n|:---|---|\n| ann | fish |\n| bob | any |\n',
    ' name | diet\n------+------\n ann  | fish\n bob  | any\n(2 rows)\n',
    'Who is coming?\nann\nbob\n',
    'Teilnehmer\nann\nbob\n',
    'ann\nbob\n**Total: 2**\n',
    'ann\n~~~\nbob\n```\n',
    `The "list":\n${'more\n'.repeat(6)}\`\`\`\r\nann\r\nbob\r\n\`\`\`\r\nBye`,
    '- ann\n* [x] bob\n- \n',
    'Friday\nThose who come\n\n1. ann\n2) bob\nTotal: 2\n',
    '1.\tann\n2.\tbob\n',
    'Student,Section,Quiz\n,,Muted\n  Points Possible,,5.00\nann,A,4\nbob,B,5\n',
    'name,age\nstring,int\nann,31\nbob,45\n',
    'name,age\n(as on the badge),(years)\nann,31\nbob,45\n',
    'name,Q1\nYour name,Do you eat fish\n"{""ImportId"":""n""}","{""ImportId"":""QID1""}"\nann,yes\nbob,no\n',
    'Name,Phone,Age\nFirst and last,With country code,In years\nann,4930123,31\nbob,4930124,45\n',
  ])('is not seated from %j', async (text) => expect(await idsOf(text)).toEqual(['ann', 'bob']));

  it.each([
    ['name,age\nAnn Lee,unknown\nbob,31\ncy,45\n', 'Ann Lee'],
    ['name,age,phone\nAnn Lee,n/a,\nbob,31,4930123\ncy,45,4930124\n', 'Ann Lee'],
    ['name,age,phone\nAnn Lee,not telling,ask me\nbob,31,4930123\ncy,45,4930124\n', 'Ann Lee'],
    ['first name,last name\nCharlotte,Long\nAnn,Lee\n', 'Charlotte Long'],
    ['first name,last name\nAnn,Lee\nCount,Basie\n', 'Count Basie'],
    ['Email,Your name\n,Ann Lee\nb@x,Bob\n', 'Ann Lee'],
    ['name,age\nann,20\nSum,31\nbob,45\n', 'Sum'],
    ['name\n(Ann)\nbob\n', '(Ann)'],
    ['-a1\n-b2\n', '-a1'],
    ['[1] Ann\n[2] Bob\n', '[1] Ann'],
    ['name,city\n1. FC A,x\n1. FC B,y\n', '1. FC A'],
    ['name\ntotal\nbob\n', 'total'],
    ['Ann Lee?\nbob\n', 'Ann Lee?'],
    ['name\nTotal Recall\nbob\n', 'Total Recall'],
    ['cover,name\nTotal,ann\nPart,bob\n', 'ann'],
  ])('is told from the people of %j', async (text, id) => expect(await idsOf(text)).toContain(id));
});

it.each(['[\nann,\nbob\n]', '[ann, bob]', '// guests\n[\n"ann"\n]', 'guests = [\n{"name": "ann"}\n]'])(
  'does not seat the brackets of %j',
  async (text) => expect(await refusal(readRoster(text))).toMatch(/:\d: this looks like JSON/),
);

it('asks about a line with no bullet, and takes either answer for the first', async () => {
  const text = 'Ann\n- Bob\n- Cy\n';
  expect(await refusal(readRoster(text))).toMatch(/users.header=yes or users.header=no/);
  expect(await idsOf(text, { columns: 'users.header=no' })).toEqual(['Ann', 'Bob', 'Cy']);
  expect(await idsOf(text, { columns: 'users.header=yes' })).toEqual(['Bob', 'Cy']);
  expect(await refusal(readRoster('- Ann\n- Bob\nMaybe\n- Cy\n'))).toMatch(/no bullet or number \(.*:3\)/);
});

describe('a name in two columns', () => {
  it.each([
    'First Name,Last Name\nAnn,Lee\nAnn,Ray\n',
    'Nachname;Vorname\nLee;Ann\nRay;Ann\n',
    'Name,Surname\nAnn,Lee\nAnn,Ray\n',
    'Name (First),Name (Last)\nAnn,Lee\nAnn,Ray\n',
    'Timestamp,Username,Name\n2024-01-01 10:00,a@x,Ann Lee\n2024-01-01 10:05,a@x,Ann Ray\n',
    'given_name,family_name,email\nAnn,Lee,a@example.org\nAnn,Ray,A@example.org\n',
    'First,Last,Email\nAnn,Lee,a@example.org\nAnn,Ray,\n',
    'Email,Your name\na@example.org,Ann Lee\na@example.org,Ann Ray\n',
    'Timestamp,Email,First name,Last name\n2024-01-01 10:00,a@x,Ann,Lee\n2024-01-01 10:05,a@x,Ann,Ray\n',
  ])('is the id in %j', async (text) => expect(await idsOf(text)).toEqual(['Ann Lee', 'Ann Ray']));

  it('gives way to emails that are not shared', async () => {
    expect(await idsOf('First,Last,Email\nAnn,Lee,a@x\nAnn,Lee,b@x\n')).toEqual(['a@x', 'b@x']);
  });

  it('may be stated', async () => {
    expect(await idsOf('Etu,Suku\nAnn,Lee\n', { columns: 'users.user=Etu,users.surname=Suku' })).toEqual(['Ann Lee']);
  });
});

describe('a form that was sent twice', () => {
  const form = (...rows) => `Timestamp,Email,RSVP\n${rows.join('\n')}\n`;

  it('counts by its last answer, in any order of the rows', async () => {
    const answers = fc.uniqueArray(fc.tuple(fc.integer({ min: 10, max: 28 }), fc.constantFrom('a@x', 'b@x')), {
      minLength: 1,
      selector: ([day]) => day,
    });
    await fc.assert(
      fc.asyncProperty(answers, async (rows) => {
        const { userIds, roster } = await readRoster(
          form(...rows.map(([day, id]) => `2024/02/${day} 3:40:00 PM EST,${id},${day}`)),
        );
        const lastOf = (user) => `${Math.max(...rows.filter(([, id]) => id === user).map(([day]) => day))}`;
        expect(roster.columns.get('RSVP')).toEqual(userIds.map(lastOf));
      }),
      { numRuns: 15 },
    );
  });

  it('is noted, whatever the case of the email, and may take back a yes', async () => {
    const text = form('2024-02-01 10:00,a@x,yes', '2024-02-01 11:00,b@x,yes', '2024-02-02 10:00,A@x,no');
    const { userIds, report } = await readRoster(text, { where: 'RSVP=yes' });
    expect([userIds, report.notes[0]]).toEqual([['b@x'], expect.stringMatching(/the last answer counts: "a@x"/)]);
  });

  it('does not replace the row for another event', async () => {
    expect(
      await idsOf('created_at,name,event\n2024-01-01,ann,June\n2024-02-01,ann,July\n', { where: 'event=June' }),
    ).toEqual(['ann']);
  });

  it('is found where the form numbers its answers', async () => {
    expect(
      await idsOf('ID,Completion time,Email\n1,2024-01-01 10:00,anonymous\n2,2024-01-02 10:00,anonymous\n'),
    ).toEqual(['1', '2']);
    expect(
      await idsOf('ID,Completion time,Email,Diet\n1,2024-01-01 10:00,a@x,fish\n2,2024-01-02 10:00,a@x,any\n'),
    ).toEqual(['2']);
  });

  it('asks for --date-format only where the order decides', async () => {
    expect(await idsOf(form('01/02/2024 10:00,a@x,no', '01/03/2024 10:00,a@x,yes'))).toEqual(['a@x']);
    const text = form('01/02/2024 10:00,a@x,no', '02/01/2024 10:00,a@x,yes');
    expect(await refusal(readRoster(text))).toMatch(/--date-format dmy/);
    expect((await readRoster(text, { dateFormat: 'dmy' })).roster.columns.get('RSVP')).toEqual(['no']);
  });
});

describe('a hint', () => {
  it.each([
    ['Timestamp,Name,Email Address\n2024-01-01,Ann,a@x\n2024-01-02,Ann,b@x\n', ['a@x', 'b@x']],
    ['Aika,Kuka,Osoite\n2024/02/07 3:40 PM,Ann,a@x\n2024/02/07 3:41 PM,Ann,b@x\n', ['a@x', 'b@x']],
    ['Rooli;Kuka\nvieras;Ann\nvieras;Bob\n', ['Ann', 'Bob']],
    ['- Ann, fish\n- Bob, any\n', ['Ann', 'Bob']],
    ['Ann,31,fish\nBob,45,fish\n', ['Ann', 'Bob']],
    ['user_id,userId\nAnn,1\nBob,2\n', ['Ann', 'Bob']],
  ])('for %j seats just the people when it is followed', async (text, ids) => {
    expect(await idsOf(text, { columns: offeredColumns(await refusal(readRoster(text))) })).toEqual(ids);
  });

  it('offers no column that would not tell two people apart', async () => {
    expect(await refusal(readRoster('Name,Email,Diet\nAnn,a@x,fish\nAnn,a@x,any\n'))).toMatch(
      /:3: .*make their ids differ/,
    );
  });

  it('asks whether a row of unknown words is a header, and takes either answer', async () => {
    const text = 'Kuka,Ruoka\nAnn,kala\nBob,liha\n';
    expect(await refusal(readRoster(text, { columns: 'users.user=1' }))).toMatch(/users.header=yes or users.header=no/);
    expect(await idsOf(text, { columns: 'users.user=1,users.header=yes' })).toEqual(['Ann', 'Bob']);
    expect(await idsOf(text, { columns: 'users.user=1,users.header=no' })).toEqual(['Ann', 'Bob', 'Kuka']);
  });

  it.each([
    'Lista\nKuka,Osoite\nAnn,a@x\nBob,b@x\n',
    'Who are you?,Diet\nAnn,fish\nBob,any\n',
    'Kuka,Ryhmä\nAnn,Lab 1\nBob,Lab 2\n',
    'Ann,fish\nBob,fish\n',
  ])('is not needed where %j shows it', async (text) =>
    expect(await idsOf(text, { columns: 'users.user=1' })).toEqual(['Ann', 'Bob']),
  );
});
