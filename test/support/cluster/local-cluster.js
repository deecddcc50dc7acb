import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { BIN } from '../paths.js';
import { Process, Service, until } from './processes.js';
import { RedisServer } from './redis-server.js';

export const JOB = 'dinners';

/** Redis, workers and coordinators as real processes, for the tests, the soak and the benchmark. */
export class LocalCluster {
  processes = [];

  /** Redis is not started yet. */
  static async create() {
    const cluster = new LocalCluster();
    cluster.folder = mkdtempSync(join(tmpdir(), 'convene-cluster-'));
    cluster.config = join(cluster.folder, 'convene.yaml');
    cluster.published = join(cluster.folder, 'published', JOB);
    mkdirSync(join(cluster.folder, 'redis'));
    cluster.redis = await RedisServer.create(join(cluster.folder, 'redis'));
    return cluster;
  }

  adopt(process) {
    this.processes.push(process);
    return process;
  }

  /** Writes the settings file, with one job. */
  configure(job, shared = {}) {
    writeFileSync(this.config, stringify({ ...shared, jobs: { [JOB]: job } }));
  }

  /** Starts `convene` with this cluster's Redis. `launcher` is a command that runs the rest of the line. */
  convene(args, { bin = BIN, launcher = [], env = {}, Kind = Process } = {}) {
    const line = [...launcher, process.execPath, bin, ...args];
    return this.adopt(new Kind(line, { CONVENE_REDIS: this.redis.url, ...env }));
  }

  worker(args = [], options = {}) {
    return this.convene(['worker', '--port', 0, '--threads', 1, ...args], { ...options, Kind: Service });
  }

  coordinator(args = [], options = {}) {
    return this.convene(['coordinator', '--port', 0, '--config', this.config, ...args], { ...options, Kind: Service });
  }

  runs(...args) {
    return this.convene(['runs', ...args]).ended;
  }

  /** The job's run records, newest first. */
  async records() {
    return JSON.parse(await this.redis.client.hget('convene:jobs', JOB)).runs;
  }

  /** The newest run, once it has ended. */
  ended(seconds) {
    return until(async () => {
      const [run] = await this.records();
      return run.endedAt && run;
    }, seconds);
  }

  /** Everything in the job's folder but `latest`, hidden entries too. */
  folders() {
    const names = existsSync(this.published) ? readdirSync(this.published) : [];
    return names.filter((name) => name !== 'latest').sort();
  }

  read(file = 'groups.csv', folder = 'latest') {
    return readFileSync(join(this.published, folder, file), 'utf8');
  }

  async close() {
    await Promise.all([this.redis.kill(), ...this.processes.map((process) => process.kill())]);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
