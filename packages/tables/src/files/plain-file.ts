import { createReadStream, statSync } from 'node:fs';
import { open, realpath, stat } from 'node:fs/promises';
import { addAbortSignal, pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '@convene/core';
import { lineTooLong, MAX_JSON_LINE_BYTES, MAX_LINE_BYTES } from '../limits.ts';
import { bytesAt } from './bytes-at.ts';
import { STANDARD_INPUT } from './identity.ts';
import type { Workspace } from './workspace.ts';

const BLOCK_BYTES = 1 << 20;

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder; give a file, or a glob such as "folder/*.csv"',
  EACCES: 'there is no permission to read it',
  Z_BUF_ERROR: 'the gzip file is cut off',
  Z_DATA_ERROR: 'the gzip file is damaged',
};

/** Input as a file that is unzipped, and can be read more than once. */
export interface PlainFile {
  /** As the user wrote it. */
  readonly name: string;
  readonly path: string;
  readonly size: number;
  /** Its first bytes, one to a character: enough to show that the first line is too long, if it is. */
  readonly start: string;
}

/** A file in blocks that share one buffer. No block ends within a character of UTF-8. */
export async function* readBlocks(path: string): AsyncGenerator<Buffer> {
  const handle = await open(path);
  const buffer = Buffer.allocUnsafe(BLOCK_BYTES);
  try {
    for (let position = 0, isLast = false; !isLast; ) {
      const { bytesRead } = await handle.read({ buffer, position });
      isLast = bytesRead < BLOCK_BYTES;
      const length = isLast
        ? bytesRead
        : Math.max(
            0,
            buffer.findLastIndex((byte) => byte >> 6 !== 0b10),
          ) || bytesRead;
      yield buffer.subarray(0, length);
      position += length;
    }
  } finally {
    await handle.close();
  }
}

export function lookAt(name: string, path: string): PlainFile {
  return { name, path, size: statSync(path).size, start: bytesAt(path, 0, MAX_LINE_BYTES + 1) };
}

/** Unzips with zlib because DuckDB, though no faster, never verifies the checksum. */
export async function openPlainFile(source: string, workspace: Workspace): Promise<PlainFile> {
  const name = source === '-' ? 'standard input' : source;
  // A stream is opened only when it is read: one that failed with nobody listening would end the process.
  async function* blocksOf(openStream: () => Readable): AsyncGenerator<Buffer> {
    let [unbroken, limit] = [0, 0];
    for await (const block of workspace.signal ? addAbortSignal(workspace.signal, openStream()) : openStream()) {
      // An endless line must not fill the temporary folder. JSON may be all one line, and these bytes may be UTF-16.
      limit ||= /^\W*[[{]/.test(block.toString('latin1', 0, 16)) ? MAX_JSON_LINE_BYTES : MAX_LINE_BYTES;
      unbroken = block.includes('\n') || block.includes('\r') ? 0 : unbroken + block.length;
      if (unbroken > Math.max(limit, 4 * MAX_LINE_BYTES)) throw lineTooLong(name, limit);
      yield block;
    }
  }
  const stored = async (openStream: () => Readable): Promise<PlainFile> =>
    lookAt(name, await workspace.store(blocksOf(openStream)));
  const streamOf = (path: string): Readable => createReadStream(path, { highWaterMark: BLOCK_BYTES });
  workspace.versions.remember(name, source === '-' ? STANDARD_INPUT : source);
  // A link may be turned to another file and back, which no version would show.
  const real = source === '-' ? source : await realpath(source).catch(() => source);
  if (source === '-' && process.stdin.readableEnded)
    throw new InputError('Only one table can come from standard input.');
  try {
    const isFile = source !== '-' && (await stat(source)).isFile();
    const file = await (isFile
      ? lookAt(name, real)
      : stored(() => (source === '-' ? process.stdin : streamOf(source))));
    if (!file.start.startsWith('\x1f\x8b')) return file;
    // A failure of either stream reaches whoever reads the second.
    return await stored(() => pipeline(streamOf(file.path), createGunzip({ chunkSize: BLOCK_BYTES }), () => {}));
  } catch (error) {
    const { code = '', path = source } = error as NodeJS.ErrnoException;
    // A fault with any other path lies in the temporary folder, and not in the input.
    throw [source, real].includes(path) && FILE_FAULTS[code] ? new InputError(`${name}: ${FILE_FAULTS[code]}.`) : error;
  }
}
