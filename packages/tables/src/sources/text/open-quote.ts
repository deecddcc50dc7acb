import { open } from 'node:fs/promises';
import type { PlainFile } from '../../files/plain-file.ts';

const BLOCK_BYTES = 1 << 20;
const QUOTE = 0x22;

/**
 * Whether the last quote that is not doubled stands where a cell may start. If it does not, every cell is closed.
 * The search runs backwards, so it is short in any file that uses quotes.
 */
export async function mayEndInsideQuotes({ path, size }: PlainFile, delimiter: string): Promise<boolean> {
  const beforeCell = Buffer.from(`${delimiter}\r\n `);
  const block = Buffer.allocUnsafe(Math.min(size, BLOCK_BYTES));
  const handle = await open(path);
  try {
    for (let end = size; end > 0; end -= BLOCK_BYTES) {
      const { bytesRead } = await handle.read(block, 0, Math.min(end, BLOCK_BYTES), Math.max(0, end - BLOCK_BYTES));
      for (let last = block.lastIndexOf(QUOTE, bytesRead - 1); last >= 0; ) {
        let before = last;
        while (block[before] === QUOTE) before--;
        // What stands before the block is unknown, and doubt only costs a second look.
        if (before < 0) return true;
        if ((last - before) % 2 === 1) return beforeCell.includes(block[before]);
        last = block.lastIndexOf(QUOTE, before);
      }
    }
    return false;
  } finally {
    await handle.close();
  }
}
