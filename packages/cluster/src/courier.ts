import { type BlobName, blobsOf, type Note, PIECE_BYTES, pieceCount, pieceOf } from './blobs.ts';
import type { Cluster } from './cluster.ts';
import { Counter } from './counter.ts';
import { isOutOfMemory } from './failure.ts';
import { pause } from './waiting.ts';

const LOOK_MS = 10;
const SIGN_EVERY_MS = 1000;
/** Before pieces make way for others, whoever asked for them has this long to take them. */
const GRACE_MS = 50;
const MOST_PIECES_AHEAD = 8;

/** The coordinator's side of one batch's blobs: it hands out the shared data on request, and takes in large results. */
export class Courier {
  readonly outline: BlobName;
  private readonly blobs: Map<string, Uint8Array>;
  private readonly counter: Counter;
  /** The pieces that Redis holds, oldest first. */
  private readonly lying = new Set<string>();
  private readonly arriving = new Map<string, { bytes: Uint8Array; pieces: Set<number> }>();
  private lastRound: Promise<unknown> = Promise.resolve();

  /** Redis holds up to `roomBytes` of the shared data at a time. */
  constructor(
    cluster: Cluster,
    run: string,
    shared: object,
    private readonly roomBytes: () => number,
  ) {
    ({ outline: this.outline, blobs: this.blobs } = blobsOf(shared));
    this.counter = new Counter(cluster, run, this.outline.digest);
  }

  /** Its sign of life is on its way before this returns, and so before any task. Only a full Redis makes it fail. */
  async serveUntil(signal: AbortSignal): Promise<void> {
    for (let signedAt = Number.NEGATIVE_INFINITY; !signal.aborted; ) {
      try {
        if (performance.now() - signedAt > SIGN_EVERY_MS) {
          signedAt = performance.now();
          await this.counter.keepOpen();
        }
        if (await this.round(signal)) continue;
      } catch (error) {
        // Workers ask again, and a result that lacks a piece is solved again.
        if (isOutOfMemory(error)) throw error;
      }
      await pause(LOOK_MS, signal);
    }
  }

  /** Does not wait for Redis, which may be away. */
  close(): void {
    this.counter.close().catch(() => {});
  }

  /** The result that came in pieces, or nothing if some of them went to another coordinator or were lost. */
  async result(digest: string, signal: AbortSignal): Promise<Uint8Array | undefined> {
    const whole = (): Uint8Array | undefined => {
      const { bytes, pieces } = this.arriving.get(digest) ?? {};
      return bytes && pieces?.size === pieceCount({ digest, length: bytes.length }) ? bytes : undefined;
    };
    while (!whole() && (await this.round(signal)));
    const bytes = whole();
    this.arriving.delete(digest);
    return bytes;
  }

  /** Sees to some notes, after those that are being seen to. Returns whether there were any. */
  private round(signal: AbortSignal): Promise<boolean> {
    const next = async (): Promise<boolean> => {
      const notes = await this.counter.takeNotes();
      for (const note of notes) if (note.bytes) this.takeIn(note, note.bytes);
      for (const note of notes) if (!note.bytes) await this.handOut(note, signal);
      return notes.length > 0;
    };
    const round = this.lastRound.then(next, next);
    this.lastRound = round;
    return round;
  }

  private takeIn({ digest, length, piece }: Note, bytes: Uint8Array): void {
    const result = this.arriving.get(digest) ?? { bytes: new Uint8Array(length), pieces: new Set() };
    this.arriving.set(digest, result);
    result.bytes.set(bytes, piece * PIECE_BYTES);
    result.pieces.add(piece);
  }

  private async handOut(wish: Note, signal: AbortSignal): Promise<void> {
    const { counter, lying } = this;
    const blob = this.blobs.get(wish.digest);
    const most = Math.max(1, Math.floor(this.roomBytes() / PIECE_BYTES));
    const end = Math.min(pieceCount(wish), wish.piece + Math.min(MOST_PIECES_AHEAD, most));
    if (!blob || (await counter.hasPiece(`${wish.digest}:${wish.piece}`))) return;
    if (lying.size + end - wish.piece > most) await pause(GRACE_MS, signal);
    for (let piece = wish.piece; piece < end; piece++) {
      const name = `${wish.digest}:${piece}`;
      lying.delete(name);
      const dropped = [...lying].slice(0, Math.max(0, lying.size + 1 - most));
      await Promise.all(dropped.map((old) => lying.delete(old) && counter.dropPiece(old)));
      if (signal.aborted) return;
      lying.add(name);
      await counter.putPiece(name, pieceOf(blob, piece));
    }
  }
}
