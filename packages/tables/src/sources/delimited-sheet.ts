import type { TextFile } from '../files/text-file.ts';
import { lineTooLong, MAX_LINE_BYTES } from '../limits.ts';
import { HEAD_ROWS, type RowChunk, type Sheet } from '../sheet.ts';
import { blocksOf } from './blocks.ts';
import { locateRecords, readSpans, recordsIn, scanRecords, splitRecords, type TextRecord } from './records.ts';
import { chunksIn, LongLine } from './span-chunks.ts';

/** CSV and its kin. */
export function delimitedSheet(file: TextFile, delimiter: string): Sheet {
  const first: TextRecord[] = [];
  for (const record of recordsIn(file.start, delimiter)) if (first.push(record) === HEAD_ROWS) break;
  if (first[0]?.text.length > MAX_LINE_BYTES) throw lineTooLong(`${file.name}:1`);
  const head = splitRecords(first, delimiter).map((cells) => cells.map((cell) => cell.trim()));
  const locate: Sheet['locate'] = (rows, withText) => locateRecords(scanRecords(file, delimiter), rows, withText);
  return {
    name: file.name,
    hasNames: false,
    head,
    rowEstimate: Math.ceil((file.size * first.length) / first.reduce((sum, { text }) => sum + text.length + 1, 1)),
    describe: () => ({ format: 'text', encoding: file.encoding, delimiter }),
    locate,
    blocks: (blockBytes) => blocksOf(file, { delimiter, head }, blockBytes),
    async *chunks(columns, extent): AsyncGenerator<RowChunk> {
      let { firstRow } = extent;
      try {
        for await (const bytes of readSpans(file, delimiter)) {
          yield* chunksIn(bytes, delimiter, columns, { ...extent, firstRow });
          firstRow = 0;
        }
      } catch (error) {
        if (error instanceof LongLine) await locate([Number.POSITIVE_INFINITY]);
        throw error;
      }
    },
  };
}
