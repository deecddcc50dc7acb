import { createReadStream } from 'node:fs';
import { open, realpath, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { addAbortSignal, pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '@convene/core';
import { STANDARD_INPUT } from '../files/identity.ts';
import { MAX_LINE_BYTES } from '../limits.ts';
import { lineTooLong } from '../sources/text/records.ts';
import type { Workspace } from './workspace.ts';

const BLOCK_BYTES = 1 << 20;
const BYTE_ORDER_MARKS = [
  ['\xff\xfe\0\0', 'UTF-32LE'],
  ['\xff\xfe', 'UTF-16LE'],
  ['\xfe\xff', 'UTF-16BE'],
];

/** Input as a file that can be read more than once: unzipped and, if it is text in a stated encoding, as UTF-8. */
export interface PlainFile {
  /** As the user wrote it. */
  readonly name: string;
  readonly path: string;
  readonly size: number;
  /** Its first bytes: enough to show that the first line is too long, if it is. */
  readonly start: Buffer;
  readonly encoding?: string;
}

/** Loaded only for the few files that are not UTF-8. */
export function iconv(): typeof import('iconv-lite') {
  return createRequire(import.meta.url)('iconv-lite');
}

export function startsWith({ start }: PlainFile, magic: string): boolean {
  return start.toString('latin1', 0, magic.length) === magic;
}

async function lookAt(name: string, path: string): Promise<PlainFile> {
  const handle = await open(path);
  try {
    const { size } = await handle.stat();
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(Math.min(size, MAX_LINE_BYTES + 4)), {
      position: 0,
    });
    return { name, path, size, start: buffer.subarray(0, bytesRead) };
  } finally {
    await handle.close();
  }
}

/** Stops an endless line before it fills the temporary folder. */
async function* withinLineLimit(name: string, blocks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let unbroken = 0;
  for await (const block of blocks) {
    unbroken = block.includes('\n') || block.includes('\r') ? 0 : unbroken + block.length;
    // Four times the limit, because these bytes may yet prove to be UTF-16.
    if (unbroken > 4 * MAX_LINE_BYTES) throw lineTooLong(name);
    yield block;
  }
}

function readBlocks(path: string): Readable {
  return createReadStream(path, { highWaterMark: BLOCK_BYTES });
}

function unzipped(path: string): Readable {
  // A failure of either stream reaches whoever reads the second.
  return pipeline(readBlocks(path), createGunzip({ chunkSize: BLOCK_BYTES }), () => {});
}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder; give a file, or a glob such as "folder/*.csv"',
  EACCES: 'there is no permission to read it',
  Z_BUF_ERROR: 'the gzip file is cut off',
  Z_DATA_ERROR: 'the gzip file is damaged',
};

/** Unzips with zlib because DuckDB, though no faster, never verifies the checksum. */
export async function openPlainFile(source: string, workspace: Workspace): Promise<PlainFile> {
  const name = source === '-' ? 'standard input' : source;
  // A stream is opened only when it is read: one that failed with nobody listening would end the process.
  async function* blocksOf(openStream: () => Readable): AsyncGenerator<Buffer> {
    yield* workspace.signal ? addAbortSignal(workspace.signal, openStream()) : openStream();
  }
  const stored = async (openStream: () => Readable): Promise<PlainFile> =>
    lookAt(name, await workspace.store(withinLineLimit(name, blocksOf(openStream))));
  workspace.versions.remember(name, source === '-' ? STANDARD_INPUT : source);
  // A link may be turned to another file and back, which no version would show.
  const real = source === '-' ? source : await realpath(source).catch(() => source);
  try {
    let file: PlainFile;
    if (source === '-' && process.stdin.readableEnded)
      throw new InputError('Only one table can come from standard input.');
    if (source === '-') file = await stored(() => process.stdin);
    else file = (await stat(source)).isFile() ? await lookAt(name, real) : await stored(() => readBlocks(source));
    return startsWith(file, '\x1f\x8b') ? await stored(() => unzipped(file.path)) : file;
  } catch (error) {
    const { code = '', path = source } = error as NodeJS.ErrnoException;
    // A fault with any other path lies in the temporary folder, and not in the input.
    throw [source, real].includes(path) && FILE_FAULTS[code] ? new InputError(`${name}: ${FILE_FAULTS[code]}.`) : error;
  }
}

async function isUtf8Text(file: PlainFile): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const block of readBlocks(file.path)) decoder.decode(block, { stream: true });
    decoder.decode();
    return !file.start.includes(0);
  } catch {
    return false;
  }
}

/** `--encoding` is one name for all of a run's files, so it spares those that show another, as Convene's own do. */
async function encodingOf(file: PlainFile, stated: string | undefined): Promise<string | undefined> {
  if (stated !== undefined && !iconv().encodingExists(stated)) {
    throw new InputError(`--encoding must be an encoding such as utf-8, latin1 or shift_jis; got "${stated}".`);
  }
  const marked = BYTE_ORDER_MARKS.find(([mark]) => startsWith(file, mark));
  if (marked) return marked[1];
  return stated === undefined || (await isUtf8Text(file)) ? undefined : stated;
}

export async function decodeText(
  file: PlainFile,
  stated: string | undefined,
  workspace: Workspace,
): Promise<PlainFile> {
  const encoding = await encodingOf(file, stated);
  if (encoding === undefined) return file;
  const decoder = iconv().getDecoder(encoding);
  const checked = (text = ''): string => {
    // Replacing bytes could make two ids one.
    if (text.includes('\ufffd')) throw new InputError(`${file.name} is not ${encoding}; give the right --encoding.`);
    return text;
  };
  async function* decoded(): AsyncGenerator<string> {
    for await (const block of readBlocks(file.path)) yield checked(decoder.write(block));
    yield checked(decoder.end());
  }
  return { ...(await lookAt(file.name, await workspace.store(decoded()))), encoding };
}
