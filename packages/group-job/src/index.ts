import type { Control } from '@convene/core';
import { EmbeddedRunner, type Grouping, groupUsers } from '@convene/pipeline';
import type { GroupJobSettings } from '@convene/settings';

interface JobControl extends Control {
  /** Hears what a cluster's run is waiting for, such as a worker. */
  readonly onWait?: (obstacle: string) => void;
}

/** Groups on threads here, or with `redis` on a cluster's workers. Only then is BullMQ loaded. */
export async function runGroupJob(
  settings: GroupJobSettings,
  { signal, onProgress, onWait }: JobControl,
): Promise<Grouping> {
  const { redis, threads } = settings;
  const onObstacle = (obstacle: string | undefined): void => void (obstacle && onWait?.(obstacle));
  const runner = redis
    ? await (await import('@convene/cluster')).connectRunner({ ...settings, redis }, { onObstacle })
    : new EmbeddedRunner(threads);
  return groupUsers(settings, { runner, signal, onProgress, threads }).finally(() => runner.close());
}
