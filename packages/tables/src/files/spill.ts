import { readSync, writeFileSync } from 'node:fs';
import { blameTemporaryFolder } from './temporary-folder.ts';

/** Bytes that are kept on disk for a while, so that memory need not hold them. */
export class Spill {
  private size = 0;

  constructor(private readonly descriptor: number) {}

  /** Returns where they start. */
  add(bytes: Uint8Array): number {
    try {
      writeFileSync(this.descriptor, bytes);
    } catch (error) {
      blameTemporaryFolder(error);
    }
    this.size += bytes.length;
    return this.size - bytes.length;
  }

  /** Fills `bytes` with those that start at `from`, and returns it. */
  readInto(bytes: Uint8Array, from: number): Uint8Array {
    readSync(this.descriptor, bytes, 0, bytes.length, from);
    return bytes;
  }
}
