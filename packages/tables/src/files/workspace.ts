import { createWriteStream } from 'node:fs';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Database } from '../duckdb/database.ts';
import { FileVersions } from '../files/version.ts';
import { Spill } from './spill.ts';
import { blameTemporaryFolder } from './temporary-folder.ts';

/** What reading needs for a while: DuckDB, and private copies of files that it cannot read as they are. */
export class Workspace {
  readonly versions = new FileVersions();
  private opening?: Promise<Database>;
  private readonly cleanUps: (() => Promise<void>)[] = [];

  constructor(
    readonly signal?: AbortSignal,
    /** Whether DuckDB may split the next rows while this thread interprets the last. */
    private readonly readAhead = true,
  ) {}

  database(): Promise<Database> {
    this.opening ??= import('../duckdb/database.ts').then(({ Database }) => Database.open(this.readAhead, this.signal));
    return this.opening;
  }

  /** Stores the bytes in the system's temporary folder until `close`, and gives a path to them. */
  async store(bytes: Iterable<Buffer> | AsyncIterable<Buffer | string>): Promise<string> {
    const { path } = await this.privateFile();
    const file = createWriteStream(path, { highWaterMark: 1 << 22 });
    await pipeline(bytes, file, { signal: this.signal }).catch(blameTemporaryFolder);
    return path;
  }

  /** It lasts until `close`. */
  async spill(): Promise<Spill> {
    return new Spill((await this.privateFile()).descriptor);
  }

  private async privateFile(): Promise<{ path: string; descriptor: number }> {
    const folder = await mkdtemp(join(tmpdir(), 'convene-'));
    const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });
    let path = join(folder, 'input');
    const handle = await open(path, 'wx+', 0o600);
    this.cleanUps.push(() => handle.close().finally(remove));
    if (process.platform === 'linux') {
      // With no name left, not even a killed process leaves check-ins behind.
      await remove();
      path = `/proc/self/fd/${handle.fd}`;
    }
    return { path, descriptor: handle.fd };
  }

  async close(): Promise<void> {
    (await this.opening?.catch(() => undefined))?.close();
    await Promise.all(this.cleanUps.map((cleanUp) => cleanUp()));
  }
}
