import fc from 'fast-check';
import { expect, it } from 'vitest';
import { recordsIn, splitRecords } from './records.ts';

const delimiters = fc.constantFrom(',', '\t', '|', ' ');

it('splits any records together as it does one by one, and loses no text', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'a,|\t "" \n\r', '""', '\r\n', '\xef\xbb\xbf'), maxLength: 30 });
  fc.assert(
    fc.property(noise, delimiters, (text, delimiter) => {
      const records = [...recordsIn(text, delimiter)];
      expect(splitRecords(records, delimiter)).toEqual(records.flatMap((one) => splitRecords([one], delimiter)));
      const bare = (some) => some.replace(/[\r\n]|\xef\xbb\xbf/g, '');
      expect(bare(records.map((record) => record.text).join(''))).toBe(bare(text));
      expect(splitRecords(records, delimiter)).not.toContain(undefined);
    }),
    { numRuns: 500 },
  );
});
