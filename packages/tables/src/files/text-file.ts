import { isUtf8 } from 'node:buffer';
import { InputError, loadOnUse } from '@convene/core';
import { scanRecords } from '../sources/records.ts';
import { lookAt, type PlainFile, readBlocks } from './plain-file.ts';
import type { Workspace } from './workspace.ts';

const QUOTE = 0x22;

/** A file in UTF-8. `encoding` is what it was in before. */
export interface TextFile extends PlainFile {
  readonly encoding: string;
  /** The character before the last quote that is not doubled, if there is one. */
  readonly beforeLastQuote?: string;
}

/** Undefined unless the file is UTF-8. */
async function asUtf8(file: PlainFile, encoding: string): Promise<TextFile | undefined> {
  let beforeLastQuote: string | undefined;
  for await (const block of readBlocks(file.path, (byte) => byte < 0x80 && byte !== QUOTE)) {
    if (!isUtf8(block)) return undefined;
    for (let last = block.lastIndexOf(QUOTE), before = last; last >= 0; before = last) {
      while (block[before] === QUOTE) before--;
      const isLone = (last - before) % 2 === 1;
      if (isLone) beforeLastQuote = String.fromCharCode(block[before] ?? 0x0a);
      last = isLone || before < 0 ? -1 : block.lastIndexOf(QUOTE, before);
    }
  }
  return /\0.?\0/s.test(file.start.slice(0, 1024)) ? undefined : { ...file, encoding, beforeLastQuote };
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
  const unchanged = await asUtf8(file, 'UTF-8');
  if (unchanged) return unchanged;
  const { getBOMEncoding } = await import('@exodus/bytes/encoding-lite.js');
  // The mark of UTF-32 begins like that of UTF-16.
  const marked = stated?.endsWith('32') ? null : getBOMEncoding(Buffer.from(file.start, 'latin1'))?.toUpperCase();
  const encoding = marked ?? stated ?? 'Windows-1252';
  const notText = new InputError(
    (marked ?? stated)
      ? `${file.name} is not ${encoding}; give the right --encoding.`
      : `${file.name} is not CSV, TSV, JSON, Parquet or xlsx. If it is text, give --encoding.`,
  );
  if (marked === 'UTF-8' || !(marked ?? stated ?? file.start.includes('\0'))) await refuseMixture(file);
  const decoder = iconv().getDecoder(encoding);
  async function* decoded(): AsyncGenerator<string> {
    for await (const block of readBlocks(file.path)) yield checked(decoder.write(block));
    yield checked(decoder.end() ?? '');
  }
  function checked(text: string): string {
    // Replacing bytes could make two ids one.
    if (text.includes('\ufffd')) throw notText;
    return text;
  }
  return (await asUtf8(await lookAt(file.name, await workspace.store(decoded())), encoding)) ?? Promise.reject(notText);
}
