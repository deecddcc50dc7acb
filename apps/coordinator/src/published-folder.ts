import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, open, readdir, readFile, readlink, rename, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { RunFailure, type RunRecord, type RunResult } from '@convene/cluster';

export const MANIFEST_VERSION = 1;
export const MANIFEST_FILE = 'run.json';

export const LATEST = 'latest';
const RUN_FOLDER = /^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\dZ$/;
const SCRATCH_PREFIX = '.unfinished-';

/** What `run.json` holds. */
export interface Manifest extends Pick<RunRecord, 'id' | 'job' | 'createdAt'> {
  readonly version: typeof MANIFEST_VERSION;
  /** When the first run for the same dinner was created. Of the runs that share it, only the last is history. */
  readonly occasion?: string;
  /** The names of the tables beside it. */
  readonly files: { readonly groups: string } & Readonly<Partial<Record<'meetups' | 'places' | 'people', string>>>;
  readonly result: RunResult;
}

export function isRunFolder(name: string): boolean {
  return RUN_FOLDER.test(name);
}

async function flush(path: string): Promise<void> {
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}

/**
 * A job's folder: one dated folder for each published run, and the link `latest`.
 * A run is published by one rename, which fails if its folder is there. So it appears whole, and only once.
 */
export class PublishedFolder {
  constructor(readonly path: string) {}

  private async entries(): Promise<string[]> {
    return existsSync(this.path) ? (await readdir(this.path)).sort() : [];
  }

  /** Oldest first. */
  async runs(): Promise<string[]> {
    return (await this.entries()).filter(isRunFolder);
  }

  async manifest(run: string): Promise<Manifest> {
    const path = join(this.path, run, MANIFEST_FILE);
    try {
      const manifest = JSON.parse(await readFile(path, 'utf8')) as Manifest;
      if (manifest.version === MANIFEST_VERSION) return manifest;
      throw new Error(`it has version ${manifest.version}, and this release reads ${MANIFEST_VERSION}`);
    } catch (error) {
      throw new RunFailure('disk', `Cannot use ${path}: ${(error as Error).message}. Mend or remove its folder.`);
    }
  }

  /** Of all runs, or of the last few, oldest first. */
  async manifests(most = Number.POSITIVE_INFINITY): Promise<Manifest[]> {
    const manifests: Manifest[] = [];
    for (const run of (await this.runs()).slice(-most)) manifests.push(await this.manifest(run));
    return manifests;
  }

  async newest(): Promise<Manifest | undefined> {
    return (await this.manifests(1)).at(0);
  }

  /** A hidden place on the same file system, in which a run is put together. */
  async makeScratch(): Promise<string> {
    await mkdir(this.path, { recursive: true });
    return mkdtemp(join(this.path, SCRATCH_PREFIX));
  }

  /** This also keeps a coordinator that has lost its lease from publishing, since its files are gone. */
  async removeScratches(): Promise<void> {
    for (const name of await this.entries()) {
      if (name.startsWith(SCRATCH_PREFIX)) await removeScratch(join(this.path, name));
    }
  }

  /** Moves the folder `run` out of the scratch. If that was done before a crash, only `latest` is mended. */
  async publish(scratch: string, run: string): Promise<void> {
    const runs = await this.runs();
    const newest = [...runs, run].sort().at(-1) as string;
    // Whatever needs disk space comes before the rename, so that a full disk publishes nothing.
    await symlink(newest, join(scratch, LATEST));
    if (!runs.includes(run)) {
      const staged = join(scratch, run);
      for (const name of [...(await readdir(staged)), '.']) await flush(join(staged, name));
      await rename(staged, join(this.path, run));
    }
    await rename(join(scratch, LATEST), join(this.path, LATEST));
    await flush(this.path);
  }

  /** Moves old runs into the scratch, so that none is ever seen half deleted. */
  async retire(scratch: string, old: readonly string[]): Promise<void> {
    const latest = await readlink(join(this.path, LATEST));
    for (const run of old) {
      if (run !== latest) await rename(join(this.path, run), join(scratch, run));
    }
  }
}

export function removeScratch(scratch: string): Promise<void> {
  return rm(scratch, { recursive: true, force: true, maxRetries: 3 });
}
