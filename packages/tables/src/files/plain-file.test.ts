import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { openPlainFile } from './plain-file.ts';
import { Workspace } from './workspace.ts';

/** On a busy disk, a short file is unzipped to its end before the temporary file has been made. */
class SlowWorkspace extends Workspace {
  async store(bytes) {
    await setTimeout(10);
    return super.store(bytes);
  }
}

it('says that a gzip file is cut off, however slow the temporary folder is', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'convene-test-'));
  const workspace = new SlowWorkspace();
  onTestFinished(() => workspace.close().finally(() => rmSync(folder, { recursive: true })));
  const path = join(folder, 'checkins.csv.gz');
  writeFileSync(path, gzipSync('user,venue\nada,cafe\n', { level: 0 }).subarray(0, -12));
  // An error that nobody listens for fails the tests. Whether zlib gives one depends on the order of two events.
  for (let turn = 0; turn < 50; turn++)
    await expect(openPlainFile(path, workspace)).rejects.toThrow('the gzip file is cut off.');
});
