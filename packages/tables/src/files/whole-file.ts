import { constants } from 'node:fs';
import { access, chmod, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '@convene/core';

const orNothing = (): undefined => undefined;

export async function refuseFolder(path: string): Promise<void> {
  const existing = await stat(path).catch(orNothing);
  if (existing?.isDirectory()) throw new InputError(`${path} is a folder; give the name of a file.`);
}

/** Fails unless a draft can be made beside the file. A device or a pipe needs none. */
export async function checkFolderOf(path: string): Promise<void> {
  const existing = await stat(path).catch(orNothing);
  if (existing && !existing.isFile()) return;
  const folder = dirname(path);
  if (!(await stat(folder).catch(orNothing))?.isDirectory()) {
    throw new InputError(`${path}: the folder ${folder} does not exist.`);
  }
  await access(folder, constants.W_OK).catch(() => {
    throw new InputError(`${path}: the folder ${folder} cannot be written to.`);
  });
}

/** Has `write` fill a draft beside the file, which takes the file's place only once it is complete and on disk. */
export async function replaceWhole(
  path: string,
  write: (draft: string) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  signal?.throwIfAborted();
  const existing = await stat(path).catch(orNothing);
  // A pipe or a device, such as /dev/null, must be written to and never replaced.
  if (existing && !existing.isFile()) return write(path);
  const target = existing ? await realpath(path) : path;
  const draft = join(dirname(target), `.convene-${crypto.randomUUID()}.part`);
  try {
    await writeFile(draft, '', { flag: 'wx', mode: existing ? 0o600 : 0o666 });
    await write(draft);
    const handle = await open(draft, 'r+');
    await handle.sync().finally(() => handle.close());
    if (existing) await chmod(draft, existing.mode);
    signal?.throwIfAborted();
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(orNothing);
    signal?.throwIfAborted();
    if (error instanceof Error && 'syscall' in error) error.message = `${path} was not written: ${error.message}`;
    throw error;
  }
}

/** Writes the file whole, or leaves what was there. */
export function writeFileWhole(path: string, text: string | Iterable<string>, signal?: AbortSignal): Promise<void> {
  return replaceWhole(path, (draft) => writeFile(draft, text, { signal }), signal);
}

export function writeJson(path: string, value: unknown, signal?: AbortSignal): Promise<void> {
  return writeFileWhole(path, `${JSON.stringify(value, null, 2)}\n`, signal);
}
