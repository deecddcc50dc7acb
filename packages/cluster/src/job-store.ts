import { InputError } from '@convene/core';
import type { Cluster } from './cluster.ts';
import { JOB_STATE_VERSION, type JobState } from './job-state.ts';
import { LUA_NOW } from './presence.ts';

const READ = `${LUA_NOW}
  return { now, redis.call('HGET', KEYS[1], ARGV[1]) or '' }`;

/** A full Redis lets a script go on writing once it has deleted something, so a failure can still be recorded. */
const SWAP = `
  if (redis.call('HGET', KEYS[1], ARGV[1]) or '') ~= ARGV[2] then return 0 end
  redis.call('HDEL', KEYS[1], ARGV[1])
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
  return 1`;

function parseJobState(stored: string): JobState {
  const job = JSON.parse(stored) as JobState;
  if (job.version !== JOB_STATE_VERSION) {
    throw new InputError(`Redis holds run records of version ${job.version}; this release reads ${JOB_STATE_VERSION}.`);
  }
  return job;
}

/** The jobs' states, as JSON in one Redis hash. */
export class JobStore {
  private readonly key: string;

  constructor(private readonly cluster: Cluster) {
    this.key = cluster.key('jobs');
  }

  async all(): Promise<JobState[]> {
    const jobs = (await this.cluster.redis.hvals(this.key)).map(parseJobState);
    return jobs.sort((one, other) => (one.name < other.name ? -1 : 1));
  }

  /** Stores what `change` returns. If another process came first, `change` is called again on that one's state. */
  async update(name: string, change: (stored: JobState | undefined, now: number) => JobState): Promise<JobState> {
    const { redis } = this.cluster;
    for (;;) {
      const [now, stored] = (await redis.eval(READ, 1, this.key, name)) as [number, string];
      const job = change(stored ? parseJobState(stored) : undefined, now);
      if (JSON.stringify(job) === stored) return job;
      job.revision++;
      if (await redis.eval(SWAP, 1, this.key, name, stored, JSON.stringify(job))) return job;
    }
  }
}
