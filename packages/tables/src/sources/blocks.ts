// Blocks of a text file, which other threads or machines read by themselves.
import { realpathSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { isAbsolute, relative, sep } from 'node:path';
import { compressOffThread, uncompress } from '@convene/core';
import { bufferAt } from '../files/bytes-at.ts';
import type { PlainFile } from '../files/plain-file.ts';
import type { Block, RowChunk, Sheet } from '../sheet.ts';
import { spansOf } from './records.ts';
import { chunksIn } from './span-chunks.ts';

/** Inodes and times of status differ between two machines that mount one file. */
function versionOf(path: string): string {
  const { size, mtimeNs } = statSync(path, { bigint: true });
  return `${size} ${mtimeNs}`;
}

export function blocksOf(file: PlainFile, text: Pick<Block, 'delimiter' | 'head'>, blockBytes?: number): Block[] {
  const origin = { path: file.path, version: versionOf(file.path) };
  return Array.from(spansOf(file, text.delimiter, blockBytes), (span) => ({ ...text, ...span, origin }));
}

/** Used again, because a new buffer for each block would keep the garbage collector busy. */
const spareBuffers: Buffer[] = [];

/**
 * For a reader that cannot open the file. Nothing is left to say where it lay, so equal bytes make equal blocks.
 * Compressing them costs less than carrying them through Redis would.
 */
export async function withBytes(block: Block): Promise<Block> {
  const { origin, from, length } = block;
  if (!('path' in origin)) return block;
  const spare = spareBuffers.pop();
  const buffer = spare && spare.length >= length ? spare : Buffer.allocUnsafe(2 * length);
  const file = await open(origin.path);
  const { bytesRead } = await file.read(buffer, 0, length, from).finally(() => file.close());
  const compressed = await compressOffThread(buffer.subarray(0, bytesRead));
  spareBuffers.push(buffer);
  return { ...block, origin: { compressed } };
}

function liesIn(folder: string, path: string): boolean {
  const way = relative(realpathSync(folder), path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/** Nothing, unless the very file that was cut lies in one of the folders. */
function bytesOf({ origin, from, length }: Block, folders: readonly string[] | 'any'): Buffer | undefined {
  if ('compressed' in origin) return uncompress(origin.compressed);
  try {
    const path = folders === 'any' ? origin.path : realpathSync(origin.path);
    if (folders !== 'any' && !folders.some((folder) => liesIn(folder, path))) return undefined;
    return versionOf(path) === origin.version ? bufferAt(path, from, length) : undefined;
  } catch {
    return undefined;
  }
}

/** A block as a sheet whose rows are numbered as if they came right after the header, or nothing if it is out of reach. */
export function openBlock(block: Block, folders: readonly string[] | 'any'): Sheet | undefined {
  const bytes = bytesOf(block, folders);
  const { delimiter, head, from } = block;
  return (
    bytes && {
      name: 'a block',
      head,
      hasNames: false,
      rowEstimate: 0,
      describe: () => ({ format: 'text', delimiter }),
      locate: () => Promise.reject(new Error('Only the whole file knows its lines.')),
      async *chunks(columns, extent): AsyncGenerator<RowChunk> {
        yield* chunksIn(bytes, delimiter, columns, from === 0 ? extent : { ...extent, firstRow: 0 });
      },
    }
  );
}
