// Data that is too large for one value of Redis. It goes by its digest, and travels in pieces.
import { decode, encode, toShared, withLeaves } from '@convene/tasks';
import { digestOf } from './run-buffers.ts';

export const PIECE_BYTES = 2 << 20;

export interface BlobName {
  readonly digest: string;
  readonly length: number;
}

/** What a worker tells the courier: that it wants a piece of shared data, or else here is a piece of a result. */
export interface Note extends BlobName {
  readonly piece: number;
  readonly bytes?: Uint8Array;
}

const KINDS = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array };
/** A smaller array is not worth a request of its own. */
const LEAST_APART_BYTES = 1 << 16;

/** Several batches share most of their arrays, which never change. */
const digests = new WeakMap<object, string>();

export function pieceCount({ length }: BlobName): number {
  return Math.ceil(length / PIECE_BYTES);
}

export function pieceOf(bytes: Uint8Array, piece: number): Uint8Array {
  return bytes.subarray(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES);
}

interface Outline {
  readonly data: object;
  /** The large arrays that it lacks, by their number among its leaves. */
  readonly apart: Record<number, BlobName & { readonly kind: keyof typeof KINDS }>;
}

/** Shared data as blobs: each large array, and the outline that names them. It copies none of those arrays. */
export function blobsOf(shared: object): { outline: BlobName; blobs: Map<string, Uint8Array> } {
  const blobs = new Map<string, Uint8Array>();
  const apart: Outline['apart'] = {};
  let leaves = 0;
  const data = withLeaves(shared, (leaf) => {
    const number = leaves++;
    if (!ArrayBuffer.isView(leaf) || leaf.byteLength < LEAST_APART_BYTES) return leaf;
    const bytes = new Uint8Array(leaf.buffer, leaf.byteOffset, leaf.byteLength);
    const digest = digests.get(leaf) ?? digestOf(bytes);
    digests.set(leaf, digest);
    blobs.set(digest, bytes);
    apart[number] = { digest, length: bytes.length, kind: leaf.constructor.name as keyof typeof KINDS };
    return null;
  });
  const bytes = encode({ data, apart } satisfies Outline);
  const outline = { digest: digestOf(bytes), length: bytes.length };
  return { outline, blobs: blobs.set(outline.digest, bytes) };
}

/** Puts shared data together again, in shared memory. `fetch` gives a blob in memory of its own. */
export async function sharedFrom(outline: BlobName, fetch: (blob: BlobName) => Promise<Uint8Array>): Promise<object> {
  const { data, apart } = decode<Outline>(new Uint8Array(await fetch(outline)));
  const arrays = new Map<number, unknown>();
  for (const [number, blob] of Object.entries(apart))
    arrays.set(Number(number), new KINDS[blob.kind]((await fetch(blob)).buffer as ArrayBuffer));
  let leaves = 0;
  return toShared(withLeaves(data, (leaf) => arrays.get(leaves++) ?? leaf));
}
