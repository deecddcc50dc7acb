import type { Control } from '@convene/core';
import type { ClusterRunSettings } from '@convene/settings';
import type { TaskContext } from '@convene/tasks';
import { withEmbeddedRunner } from '@convene/threads';

export interface WaitingControl extends Control {
  /** Hears what a cluster's run is waiting for, such as a worker. */
  readonly onWait?: (obstacle: string) => void;
}

/** Has the tasks of `work` done on threads here, or with `redis` on a cluster's workers. Only then is BullMQ loaded. */
export async function withRunner<Result>(
  settings: ClusterRunSettings & { readonly threads?: number | undefined },
  { signal, onProgress, onWait }: WaitingControl,
  work: (context: TaskContext) => Promise<Result>,
): Promise<Result> {
  const { redis, threads } = settings;
  if (!redis) return withEmbeddedRunner(threads, { signal, onProgress }, work);
  const onObstacle = (obstacle: string | undefined): void => void (obstacle && onWait?.(obstacle));
  const runner = await (await import('@convene/cluster')).connectRunner({ ...settings, redis }, { onObstacle });
  return work({ runner, signal, onProgress }).finally(() => runner.close());
}
