import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

const MOST_BYTES = 1 << 16;

/** Up to so many bytes of a file. A negative `from` counts from the end. */
export function bufferAt(path: string, from: number, most: number): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(most);

    const position = from < 0 ? Math.max(0, fstatSync(descriptor).size + from) : from;
    return bytes.subarray(0, readSync(descriptor, bytes, 0, most, position));
  } finally {
    closeSync(descriptor);
  }
}

/** The same as text, one byte to a character. */
export function bytesAt(path: string, from: number, most = MOST_BYTES): string {
  return bufferAt(path, from, most).toString('latin1');
}
