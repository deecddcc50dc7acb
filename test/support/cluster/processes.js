import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const living = new Set();
process.on('exit', () => {
  for (const child of living) child.kill('SIGKILL');
});

/** Waits for `look` to give something truthy, and returns that. An error counts as "not yet". */
export async function until(look, seconds = 150) {
  const deadline = Date.now() + seconds * 1000;
  for (let trouble; ; await sleep(50)) {
    try {
      const found = await look();
      if (found) return found;
    } catch (error) {
      trouble = error;
    }
    if (Date.now() > deadline) throw new Error(`Not within ${seconds} s: ${look}`, { cause: trouble });
  }
}

/** A port below those that the system hands out, so that it stays free while its server restarts. */
export async function freePort() {
  for (;;) {
    const port = randomInt(12_000, 32_000);
    const server = createServer().listen(port, '127.0.0.1');
    try {
      await once(server, 'listening');
      await once(server.close(), 'close');
      return port;
    } catch {}
  }
}

/** A child process whose output is kept. It does not inherit the settings of whoever runs the tests. */
export class Process {
  stdout = '';
  stderr = '';

  constructor([command, ...args], env = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('CONVENE_'));
    this.child = spawn(command, args.map(String), { env: { ...Object.fromEntries(inherited), ...env } });
    living.add(this.child);
    for (const stream of ['stdout', 'stderr']) {
      this.child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
      });
    }
    /** Gives `status`, `stdout` and `stderr`. */
    this.ended = once(this.child, 'close').then(([status]) => {
      living.delete(this.child);
      return { status, stdout: this.stdout, stderr: this.stderr };
    });
  }

  kill(signal = 'SIGKILL') {
    this.child.kill(signal);
    return this.ended;
  }
}

/** A worker or a coordinator. */
export class Service extends Process {
  /** Throws unless every line is JSON. */
  get log() {
    return this.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  logged(message) {
    return this.log.filter(({ msg }) => msg === message);
  }

  async address() {
    const { url } = await until(() => this.logged('listening')[0]);
    return url.replace('0.0.0.0', '127.0.0.1');
  }

  async fetch(path, options) {
    return fetch((await this.address()) + path, options);
  }

  async status(path, options) {
    const response = await this.fetch(path, options);
    await response.arrayBuffer();
    return response.status;
  }

  async ready() {
    await until(async () => (await this.status('/readyz')) === 200).catch((error) => {
      throw new Error(`Not ready:\n${this.stdout}${this.stderr}`, { cause: error });
    });
    return this;
  }

  async scrape() {
    return (await this.fetch('/metrics')).text();
  }

  /** The value of a series, written as in the scrape: `name{label="value"}`. */
  async metric(series) {
    const line = (await this.scrape()).split('\n').find((line) => line.startsWith(`${series} `));
    return line && Number(line.slice(series.length));
  }
}
