import type { WaitingControl } from '@convene/jobs/with-runner';
import type { Invocation } from './command.ts';

/** Says on standard error what a run on a cluster is waiting for. */
export function tellingOfWaits(invocation: Invocation, { maxWait }: { maxWait: number }): WaitingControl {
  const onWait = (obstacle: string): void => {
    invocation.endProgress();
    console.error(`${obstacle} Waiting up to ${maxWait} s.`);
  };
  return { ...invocation, onWait };
}
