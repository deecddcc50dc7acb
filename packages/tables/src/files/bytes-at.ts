import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

const MOST_BYTES = 1 << 16;

/** Some bytes of a file, one to a character. A negative `from` counts from the end. */
export function bytesAt(path: string, from: number, most = MOST_BYTES): string {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(most);
    const position = from < 0 ? Math.max(0, fstatSync(descriptor).size + from) : from;
    return bytes.toString('latin1', 0, readSync(descriptor, bytes, 0, most, position));
  } finally {
    closeSync(descriptor);
  }
}
