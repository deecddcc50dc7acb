import { loadOnUse } from './load-on-use.ts';

const snappy = (): typeof import('snappy') => loadOnUse('snappy');
/** Otherwise the output is freed only when the event loop turns, which on a busy thread it does not. */
const COPIED = { copyOutputData: true };

export function compress(bytes: Uint8Array): Uint8Array {
  return snappy().compressSync(bytes, COPIED);
}

export function compressOffThread(bytes: Uint8Array): Promise<Uint8Array> {
  return snappy().compress(bytes, COPIED);
}

export function uncompress(bytes: Uint8Array): Buffer {
  return snappy().uncompressSync(bytes, COPIED) as Buffer;
}
