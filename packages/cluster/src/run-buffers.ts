import { createHash } from 'node:crypto';
import type { Cluster } from './cluster.ts';

/**
 * Keeps the script's next writes from the append-only file and from replicas. Whatever is lost is sent again, and to log
 * and compress gigabytes of check-ins would cost Redis more than all else that it does.
 */
export const UNLOGGED = 'redis.set_repl(redis.REPL_NONE)';

/** One script, so that a buffer never exists without its expiry. */
const PUT_TASKS = `
  redis.call('SADD', KEYS[3], ARGV[2])
  redis.call('PEXPIRE', KEYS[2], ARGV[1])
  redis.call('PEXPIRE', KEYS[3], ARGV[1])
  ${UNLOGGED}
  for at = 3, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 1]) end
  redis.call('PEXPIRE', KEYS[1], ARGV[1])`;

/** A worker may finish after its run has ended. Its task is gone by then, and the result must not come back. */
const PUT_RESULT = `
  local life = redis.call('PTTL', KEYS[1])
  if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 0 then return end
  redis.call('HDEL', KEYS[1], ARGV[1])
  ${UNLOGGED}
  redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
  redis.call('PEXPIRE', KEYS[2], life)`;

export interface NamedTask {
  readonly index: number;
  /** Equal tasks have equal results, so a repeated run finds its finished tasks under their digests. */
  readonly digest: string;
}

export interface EncodedTask extends NamedTask {
  readonly bytes: Uint8Array;
}

/** `context` is whatever else decides the result. */
export function digestOf(bytes: Uint8Array, context = ''): string {
  return createHash('sha256').update(context).update(bytes).digest('base64url');
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** A short reply is a slice of the socket's buffer. It needs one of its own, which can be handed to a thread. */
function unshared(reply: Buffer | null): Uint8Array | undefined {
  if (!reply) return undefined;
  return reply.length === reply.buffer.byteLength ? new Uint8Array(reply.buffer) : new Uint8Array(reply);
}

/** What one run keeps in Redis: its unsolved tasks, its results, and the ids of its flows. All of it expires. */
export class RunBuffers {
  private readonly tasks: string;
  private readonly results: string;
  private readonly flows: string;

  constructor(
    private readonly cluster: Cluster,
    readonly run: string,
  ) {
    this.tasks = cluster.key('run', run, 'tasks');
    this.results = cluster.key('run', run, 'results');
    this.flows = cluster.key('run', run, 'flows');
  }

  async putTasks(flow: string, tasks: readonly EncodedTask[], lifeMs: number): Promise<void> {
    const pairs = tasks.flatMap(({ digest, bytes }) => [digest, asBuffer(bytes)]);
    await this.cluster.redis.eval(PUT_TASKS, 3, this.tasks, this.results, this.flows, lifeMs, flow, ...pairs);
  }

  async getTask(digest: string): Promise<Uint8Array | undefined> {
    return unshared(await this.cluster.redis.hgetBuffer(this.tasks, digest));
  }

  async putResult(digest: string, result: Uint8Array): Promise<void> {
    await this.cluster.redis.eval(PUT_RESULT, 2, this.tasks, this.results, digest, asBuffer(result));
  }

  async dropResults(digests: readonly string[]): Promise<void> {
    if (digests.length > 0) await this.cluster.redis.hdel(this.results, ...digests);
  }

  async getResults(tasks: readonly NamedTask[]): Promise<(Uint8Array | undefined)[]> {
    return (await this.cluster.redis.hmgetBuffer(this.results, ...tasks.map((task) => task.digest))).map(unshared);
  }

  /** Takes a flow out of the queues. Tasks that are being solved run on, and failed ones stay to be looked at. */
  async removeFlow(flow: string): Promise<void> {
    const { merges, redis } = this.cluster;
    await (await merges.getJob(flow))?.removeUnprocessedChildren();
    await Promise.all([merges.remove(flow, { removeChildren: false }), redis.srem(this.flows, flow)]);
  }

  /** Stops all work on the run, and keeps its results for a retry. */
  async withdraw(): Promise<void> {
    await this.cluster.redis.unlink(this.tasks);
    const flows = await this.cluster.redis.smembers(this.flows);
    await Promise.all(flows.map((flow) => this.removeFlow(flow)));
  }

  async discard(): Promise<void> {
    // First, so that Redis has room again even if it is full.
    await this.cluster.redis.unlink(this.tasks, this.results);
    await this.withdraw();
  }
}
