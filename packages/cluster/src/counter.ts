// Where a run's courier and the workers meet, so that Redis never has to hold a whole blob.
import { decode, encode } from '@convene/tasks';
import type { Note } from './blobs.ts';
import type { Cluster } from './cluster.ts';
import { asBuffer, UNLOGGED } from './run-buffers.ts';

/** A courier that has been silent for this long is taken for dead. */
const SIGN_MS = 10_000;
const MOST_PIECES_WAITING = 3;
const NOTES_AT_ONCE = 16;

const LEAVE_NOTE = `
  if redis.call('EXISTS', KEYS[1]) == 0 then return 'closed' end
  if ARGV[2] == 'piece' and redis.call('LLEN', KEYS[2]) >= ${MOST_PIECES_WAITING} then return 'full' end
  ${UNLOGGED}
  redis.call('RPUSH', KEYS[2], ARGV[1])
  redis.call('PEXPIRE', KEYS[2], ${SIGN_MS})
  return 'left'`;

const PUT_PIECE = `
  ${UNLOGGED}
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ${SIGN_MS})`;

/** The keys of one batch's shared data. They expire within seconds of the courier's last sign of life. */
export class Counter {
  private readonly sign: string;
  private readonly notes: string;
  private readonly pieces: string;

  /** `outline` is the digest of the shared data. */
  constructor(
    private readonly cluster: Cluster,
    run: string,
    outline: string,
  ) {
    [this.sign, this.notes, this.pieces] = ['sign', 'notes', 'pieces'].map((name) =>
      cluster.key('run', run, outline, name),
    );
  }

  async keepOpen(): Promise<void> {
    await this.cluster.redis.multi().set(this.sign, '', 'PX', SIGN_MS).pexpire(this.pieces, SIGN_MS).exec();
  }

  async close(): Promise<void> {
    await this.cluster.redis.unlink(this.sign, this.notes, this.pieces);
  }

  async takeNotes(): Promise<Note[]> {
    return ((await this.cluster.redis.lpopBuffer(this.notes, NOTES_AT_ONCE)) ?? []).map((note) => decode<Note>(note));
  }

  async putPiece(name: string, bytes: Uint8Array): Promise<void> {
    await this.cluster.redis.eval(PUT_PIECE, 1, this.pieces, name, asBuffer(bytes));
  }

  async dropPiece(name: string): Promise<void> {
    await this.cluster.redis.hdel(this.pieces, name);
  }

  async hasPiece(name: string): Promise<boolean> {
    return (await this.cluster.redis.hexists(this.pieces, name)) === 1;
  }

  getPiece(name: string): Promise<Buffer | null> {
    return this.cluster.redis.hgetBuffer(this.pieces, name);
  }

  leave(note: Note): Promise<'left' | 'full' | 'closed'> {
    const values = [asBuffer(encode(note)), note.bytes ? 'piece' : 'wish'];
    return this.cluster.redis.eval(LEAVE_NOTE, 2, this.sign, this.notes, ...values) as Promise<'left'>;
  }
}
