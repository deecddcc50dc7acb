import { isUtf8 } from 'node:buffer';
import { InputError, loadOnUse } from '@convene/core';
import { scanRecords } from '../sources/records.ts';
import { lookAt, type PlainFile, readBlocks } from './plain-file.ts';
import type { Workspace } from './workspace.ts';

/** A file in UTF-8. `encoding` is what it was in before. */
export interface TextFile extends PlainFile {
  readonly encoding: string;
  /** If this is set, every line end is sure to end a record. */
  readonly lacksQuotes?: boolean;
}

/** Such a file is binary, or in an encoding of wide characters. */
const hasZeroBytes = ({ start }: PlainFile): boolean => /\0.?\0/s.test(start.slice(0, 1024));

async function asUtf8(file: PlainFile): Promise<TextFile | undefined> {
  let lacksQuotes = true;
  for await (const block of readBlocks(file.path)) {
    if (!isUtf8(block)) return undefined;
    lacksQuotes &&= !block.includes('"');
  }
  return hasZeroBytes(file) ? undefined : { ...file, encoding: 'UTF-8', lacksQuotes };
}

/** Read as one encoding, such a file would spell a name in two ways. */
async function refuseMixture(file: PlainFile): Promise<void> {
  const firstLine = new Map<boolean, number>();
  for await (const records of scanRecords(file)) {
    for (const { line, text } of records.filter((record) => /[\x80-\xff]/.test(record.text))) {
      const isValid = isUtf8(Buffer.from(text, 'latin1'));
      if (!firstLine.has(isValid)) firstLine.set(isValid, line);
    }
    if (firstLine.size < 2) continue;
    throw new InputError(
      `${file.name}:${firstLine.get(false)}: this line is not UTF-8, though line ${firstLine.get(true)} is. ` +
        'Save the whole file in one encoding. If it has only one, name that with --encoding.',
    );
  }
}

/** `--encoding` is one name for all of a run's files, so it spares those that show another, as Convene's own do. */
export async function decodeText(file: PlainFile, stated: string | undefined, workspace: Workspace): Promise<TextFile> {
  const iconv = (): typeof import('iconv-lite') => loadOnUse('iconv-lite');
  if (stated !== undefined && !iconv().encodingExists(stated)) {
    throw new InputError(`--encoding must be an encoding such as utf-8, latin1 or shift_jis; got "${stated}".`);
  }
  const unchanged = await asUtf8(file);
  if (unchanged) return unchanged;
  const { getBOMEncoding } = await import('@exodus/bytes/encoding-lite.js');
  // The mark of UTF-32 begins like that of UTF-16.
  const marked = /^utf-?32/i.test(stated ?? '')
    ? null
    : getBOMEncoding(Buffer.from(file.start, 'latin1'))?.toUpperCase();
  const known = marked ?? stated;
  const encoding = known ?? 'Windows-1252';
  const notText = new InputError(
    known
      ? `${file.name} is not ${encoding}; give the right --encoding.`
      : `${file.name} is not CSV, TSV, JSON, Parquet or xlsx. If it is text, give --encoding.`,
  );
  if (marked === 'UTF-8' || !(known || hasZeroBytes(file))) await refuseMixture(file);
  const decoder = iconv().getDecoder(encoding);
  function checked(text = ''): string {
    // Replacing bytes could make two ids one.
    if (text.includes('\ufffd')) throw notText;
    return text;
  }
  async function* decoded(): AsyncGenerator<string> {
    for await (const block of readBlocks(file.path)) yield checked(decoder.write(block));
    yield checked(decoder.end());
  }
  const copy = lookAt(file.name, await workspace.store(decoded()));
  if (hasZeroBytes(copy)) throw notText;
  return { ...copy, encoding };
}
