import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { freePort, Process, until } from './processes.js';

/** It has characters that a URL must encode. */
export const PASSWORD = 'open/sesame@41';
const DATABASE = 3;

/** A real Redis on a free loopback port, set up as in production: append-only, and with a password. */
export class RedisServer {
  static async create(folder) {
    return new RedisServer(folder, await freePort());
  }

  constructor(folder, port) {
    this.folder = folder;
    this.port = port;
    this.url = `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/${DATABASE}`;
  }

  async start(settings = {}) {
    const all = { port: this.port, bind: '127.0.0.1', dir: this.folder, requirepass: PASSWORD, ...settings };
    const args = Object.entries({ save: '', appendonly: 'yes', ...all }).flatMap(([name, value]) => [
      `--${name}`,
      value,
    ]);
    this.process = new Process(['redis-server', ...args]);
    await Promise.race([
      until(() => this.process.stdout.includes('Ready to accept connections') || this.process.child.exitCode !== null),
      this.process.ended.then(({ stdout, stderr }) => Promise.reject(new Error(`Redis ended: ${stdout}${stderr}`))),
    ]);
    this.client = new Redis(this.url, { retryStrategy: () => null }).on('error', () => {});
  }

  async kill() {
    this.client?.disconnect();
    await this.process?.kill();
  }

  /** Removes what a Redis that is not running has stored. */
  forget() {
    for (const name of readdirSync(this.folder)) rmSync(join(this.folder, name), { recursive: true });
  }

  /** A figure of INFO, in bytes. */
  async memory(name) {
    return Number(new RegExp(`^${name}:(\\d+)`, 'm').exec(await this.client.info('memory'))[1]);
  }

  /** The keys that hold tasks, results and flows. */
  async leftovers() {
    return [...(await this.client.keys('*:run:*')), ...(await this.client.keys('*:merges:flow-*'))];
  }
}
