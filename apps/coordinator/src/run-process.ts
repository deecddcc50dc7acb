// The entry of the process that does one run's heavy work. Its memory goes back to the system when the run ends,
// a cancel can kill it at any point, and its crash does not take the coordinator along.
import { describeFailure, type Failure } from '@convene/cluster';
import type { Progress } from '@convene/core';
import { guardJob } from './job-files.ts';
import { produceRun, type RunOrder } from './produce-run.ts';

const PROGRESS_MS = 200;

export type RunMessage =
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'obstacle'; readonly obstacle: string | undefined }
  | { readonly kind: 'end'; readonly failure?: Failure };

function tell(message: RunMessage): void {
  process.send?.(message);
}

let toldStage = '';
let toldAt = 0;
function onProgress(progress: Progress): void {
  if (progress.stage === toldStage && performance.now() - toldAt < PROGRESS_MS) return;
  // What the stage before these leaves behind is large, and would otherwise still be there at the run's peak of memory.
  if (progress.stage === 'signals' || progress.stage === 'plan') globalThis.gc?.();
  toldStage = progress.stage;
  toldAt = performance.now();
  tell({ kind: 'progress', progress });
}

// A signal to the whole process group is for the coordinator, which then hands the run back unfailed.
for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => {});
// The coordinator has died. `process.exit` would wait for a query to finish.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

async function produce(order: RunOrder): Promise<void> {
  const job = guardJob(order.job);
  await produceRun({ ...order, job }, { onProgress, onObstacle: (obstacle) => tell({ kind: 'obstacle', obstacle }) });
}

process.once('message', (order: RunOrder) => {
  produce(order).then(
    () => tell({ kind: 'end' }),
    (error) => tell({ kind: 'end', failure: describeFailure(error) }),
  );
});
