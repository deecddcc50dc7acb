import { setTimeout as sleep } from 'node:timers/promises';
import { type BlobName, type Note, PIECE_BYTES, pieceCount, pieceOf, sharedFrom } from './blobs.ts';
import type { Cluster } from './cluster.ts';
import { Counter } from './counter.ts';

const LOOK_MS = 10;
const LOOKS_BEFORE_ASKING_AGAIN = 25;
/** The batches of a run follow each other closely, and share most of their data. */
const KEPT_MS = 30_000;

/** The run has ended or moved on. If it still wants the task, it sends it again. */
export class CourierGone extends Error {}

/** Holds what is being fetched or was used lately. */
class Cache<Value> {
  private readonly entries = new Map<string, { value: Promise<Value>; timer: NodeJS.Timeout }>();

  async get(key: string, fetch: () => Promise<Value>): Promise<Value> {
    const forget = (): void => void (this.entries.get(key) === entry && this.entries.delete(key));
    const entry = this.entries.get(key) ?? { value: fetch(), timer: setTimeout(forget, KEPT_MS).unref() };
    entry.value.catch(forget);
    this.entries.set(key, entry);
    const value = await entry.value;
    this.entries.set(key, entry);
    entry.timer.refresh();
    return value;
  }
}

/** A worker's side of the blobs. All its threads read one copy of a batch's shared data. */
export class BlobClient {
  private readonly blobs = new Cache<Uint8Array>();
  private readonly assembled = new Cache<object>();

  constructor(private readonly cluster: Cluster) {}

  shared(run: string, outline: BlobName): Promise<object> {
    const counter = new Counter(this.cluster, run, outline.digest);
    return this.assembled.get(outline.digest, () =>
      sharedFrom(outline, (blob) => this.blobs.get(blob.digest, () => fetchBlob(counter, blob))),
    );
  }

  /** Sends a large result to the courier, and returns the empty one that stands for it. A small one is returned. */
  async deliver(run: string, outline: BlobName, digest: string, result: Uint8Array): Promise<Uint8Array> {
    if (result.length <= PIECE_BYTES) return result;
    const counter = new Counter(this.cluster, run, outline.digest);
    const name = { digest, length: result.length };
    for (let piece = 0; piece < pieceCount(name); piece++)
      await leave(counter, { ...name, piece, bytes: pieceOf(result, piece) });
    return new Uint8Array(0);
  }
}

async function leave(counter: Counter, note: Note): Promise<void> {
  for (let answer = await counter.leave(note); answer !== 'left'; answer = await counter.leave(note)) {
    if (answer === 'closed') throw new CourierGone();
    await sleep(LOOK_MS);
  }
}

async function fetchBlob(counter: Counter, blob: BlobName): Promise<Uint8Array> {
  const { digest, length } = blob;
  const bytes = new Uint8Array(new SharedArrayBuffer(length));
  for (let piece = 0, looks = 0; piece < pieceCount(blob); ) {
    const found = await counter.getPiece(`${digest}:${piece}`);
    if (found) {
      bytes.set(found, piece++ * PIECE_BYTES);
      looks = 0;
    } else {
      if (looks++ % LOOKS_BEFORE_ASKING_AGAIN === 0) await leave(counter, { digest, length, piece });
      await sleep(LOOK_MS);
    }
  }
  return bytes;
}
