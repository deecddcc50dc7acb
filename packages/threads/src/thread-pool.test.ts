import { expect, it } from 'vitest';
import { ThreadPool } from './thread-pool.ts';

it('survives a task that is aborted after its thread has answered', async () => {
  const pool = new ThreadPool('solve-thread.js', 1);
  const stop = new AbortController();
  const answer = (signal = stop.signal) =>
    pool.run('runTask', { task: new Uint8Array(0) }, signal).catch((error) => error.message);
  await answer();
  const second = answer();
  // Blocks this thread while it still handles the first answer, so that the second is waiting when the signal comes.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  stop.abort(new Error('stopped'));
  expect(await second).toBe('stopped');
  expect(await answer(new AbortController().signal)).toMatch(/tasks of version/);
  await pool.close();
});
