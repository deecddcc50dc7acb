import { fork } from 'node:child_process';
import { addAbortListener, once } from 'node:events';
import { RunFailure } from '@convene/cluster';
import { builtFile } from '@convene/core';
import type { RunListeners, RunOrder } from './produce-run.ts';
import type { RunMessage } from './run-process.ts';

const KEPT_ERROR_TEXT = 16_384;
/** Left to itself, glibc keeps freed arrays of up to 32 MB, which adds a quarter to a large run's peak of memory. */
const ALLOCATOR = { MALLOC_MMAP_THRESHOLD_: String(3 << 20), MALLOC_TRIM_THRESHOLD_: String(32 << 20) };

function crash(exit: unknown, errorText: string): RunFailure {
  const reason = /^(FATAL ERROR|\w*Error\b).*/m.exec(errorText)?.[0] ?? 'It may have run out of memory.';
  return new RunFailure('crash', `The run's process ended early (${exit}). ${reason}`);
}

/** `produceRun` in a process of its own. When this settles, that process is gone. */
export async function produceApart(order: RunOrder, listeners: RunListeners, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const child = fork(builtFile('run-process.js'), {
    execArgv: [...process.execArgv, '--expose-gc'],
    env: { ...ALLOCATOR, ...process.env },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const kill = (): boolean => child.kill('SIGKILL');
  const aborting = addAbortListener(signal, kill);
  let end: Extract<RunMessage, { kind: 'end' }> | undefined;
  let errorText = '';
  child.stderr?.on('data', (chunk) => {
    errorText = (errorText + chunk).slice(-KEPT_ERROR_TEXT);
  });
  child.on('message', (message: RunMessage) => {
    if (message.kind === 'progress') listeners.onProgress(message.progress);
    else if (message.kind === 'obstacle') listeners.onObstacle(message.obstacle);
    else {
      end = message;
      kill();
    }
  });
  // If the process is already dead, 'close' tells more than the failed send.
  child.send(order, () => {});
  const [status, killedBy] = await once(child, 'close').finally(() => aborting[Symbol.dispose]());
  signal.throwIfAborted();
  if (!end) throw crash(killedBy ?? `status ${status}`, errorText);
  if (end.failure) throw new RunFailure(end.failure.cause, end.failure.message);
}
