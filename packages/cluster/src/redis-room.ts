import type { RunBuffers } from './run-buffers.ts';

const MEGABYTE = 2 ** 20;
/** A Redis with no limit is still given no more than this. */
const MOST_ROOM = 4096 * MEGABYTE;
/** Enough to keep some hundred threads busy. */
const MOST_IN_FLIGHT = 256 * MEGABYTE;
// The rest of the room is for Redis's own buffers, and for what an earlier attempt at the run has left.
const SHARE_IN_FLIGHT = 0.15;
const SHARE_OF_RESULTS = 0.25;

/** How much of Redis's memory one run may use, and for what. */
export class RedisRoom {
  private bytes: number;
  /** The sizes of the results that stay in Redis, oldest first. */
  private readonly kept = new Map<string, number>();
  private keptBytes = 0;

  /** Results are kept only for a run that `mayResume`. */
  constructor(
    private readonly buffers: RunBuffers,
    freeBytes: number,
    private readonly mayResume: boolean,
  ) {
    this.bytes = Math.max(0, Math.min(MOST_ROOM, freeBytes));
  }

  /** For unsolved tasks, and as much again for shared data. One task or piece is sent even if it is larger. */
  get inFlight(): number {
    return Math.min(MOST_IN_FLIGHT, SHARE_IN_FLIGHT * this.bytes);
  }

  /** Keeps results that were taken for a retry or a takeover. The oldest make way, since reading is the cheapest to repeat. */
  keep(results: readonly { digest: string; size: number }[]): Promise<void> {
    for (const { digest, size } of results) {
      this.keptBytes += size - (this.kept.get(digest) ?? 0);
      this.kept.set(digest, size);
    }
    const dropped: string[] = [];
    for (const [digest, size] of this.kept) {
      if (this.keptBytes <= (this.mayResume ? SHARE_OF_RESULTS * this.bytes : 0)) break;
      this.keptBytes -= size;
      this.kept.delete(digest);
      dropped.push(digest);
    }
    return this.buffers.dropResults(dropped);
  }

  /** For a Redis that is full after all: takes out all that the run has there, and uses half as much from now on. */
  async shrink(): Promise<void> {
    this.bytes = Math.min(this.bytes, MOST_IN_FLIGHT / SHARE_IN_FLIGHT) / 2;
    this.kept.clear();
    this.keptBytes = 0;
    await this.buffers.discard();
  }
}
