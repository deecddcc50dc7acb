import { RunFailure } from '@convene/cluster';

type Counts = Readonly<Record<string, number>>;

/** An export that was cut short is a valid file, so only its size can give it away. `what` names a count. */
export function refuseShrunk(before: Counts, now: Counts, maxDrop: number, what: (key: string) => string): void {
  for (const [key, count] of Object.entries(now)) {
    if (count < (before[key] ?? 0) * (1 - maxDrop)) {
      const fall = `The ${what(key)} fell from ${before[key]} to ${count} since the last published run`;
      throw new RunFailure('shrunk', `${fall}. If the input is right, retry the run with --force.`);
    }
  }
}
