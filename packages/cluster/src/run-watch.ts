import { TASK_VERSION } from '@convene/tasks';
import type { Cluster } from './cluster.ts';
import { type Failure, isOutOfMemory, RunFailure } from './failure.ts';
import { countWorkers } from './presence.ts';
import { pause, within } from './waiting.ts';

const WATCH_MS = 1000;
const ANSWER_MS = 3000;

const REDIS_AWAY: Failure = { cause: 'redis', message: 'Redis is out of reach.' };

async function findObstacle(cluster: Cluster): Promise<Failure | null> {
  // A full Redis hands out no tasks and reports nothing, so only a write of our own reveals it.
  await cluster.redis.set(cluster.key('writable'), '', 'PX', WATCH_MS);
  const { fitting, unfitting } = await countWorkers(cluster);
  if (fitting > 0) return null;
  const message =
    unfitting > 0
      ? `No worker takes payload version ${TASK_VERSION}: ${unfitting} of another version refused. Upgrade them.`
      : `No worker is there. Start one with "convene worker", on the same Redis and the prefix ${cluster.prefix}.`;
  return { cause: 'no_worker', message };
}

async function lookOnce(cluster: Cluster): Promise<Failure | null> {
  if (cluster.redis.status === 'reconnecting') return REDIS_AWAY;
  try {
    const obstacle = await within(ANSWER_MS, findObstacle(cluster));
    return obstacle === undefined ? REDIS_AWAY : obstacle;
  } catch (error) {
    if (isOutOfMemory(error)) throw error;
    return { cause: 'redis', message: `Redis refuses commands: ${(error as Error).message}` };
  }
}

/** Reports what a batch is waiting for, if anything, until the signal aborts. Throws when that lasts too long. */
export async function watchBatch(
  cluster: Cluster,
  maxWait: number,
  onObstacle: (message: string | undefined) => void,
  signal: AbortSignal,
): Promise<void> {
  let clearAt = performance.now();
  let reported: string | undefined;
  while (!signal.aborted) {
    const obstacle = await lookOnce(cluster);
    if (signal.aborted) break;
    if (obstacle?.message !== reported) onObstacle(obstacle?.message);
    reported = obstacle?.message;
    if (!obstacle) clearAt = performance.now();
    else if (performance.now() - clearAt > maxWait * 1000) {
      throw new RunFailure(obstacle.cause, `Gave up after ${maxWait} s. ${obstacle.message}`);
    }
    await pause(WATCH_MS, signal);
  }
  if (reported !== undefined) onObstacle(undefined);
}
