import { type JobState, type JobStore, newJobState } from '@convene/cluster';
import type { Manifest } from './published-folder.ts';

/**
 * A coordinator's view of one job's state. It keeps a copy, which serves the metrics while Redis is away,
 * and is written back if Redis returns empty or behind.
 */
export class JobLedger {
  /** Until Redis has been read, this is what the disk tells. */
  known: JobState;

  constructor(
    private readonly store: JobStore,
    name: string,
    private readonly published: Manifest | undefined,
  ) {
    const coveredUntil = published?.createdAt ?? new Date().toISOString();
    this.known = { ...newJobState(name, coveredUntil), lastSuccess: published?.result };
  }

  /** `change` may be called more than once. What it returned for the state that was stored is returned. */
  async update<Value>(change: (job: JobState, now: number) => Value): Promise<Value> {
    // Taken before the read: a copy that another update refreshed meanwhile would make that read look like a loss.
    const { known, published } = this;
    let value: Value | undefined;
    const stored = await this.store.update(known.name, (found, now) => {
      const job = found && found.revision >= known.revision ? found : structuredClone(known);
      // Redis may come from a backup that is older than the disk.
      if (published && published.createdAt > job.coveredUntil) {
        job.coveredUntil = published.createdAt;
        job.lastSuccess = published.result;
      }
      value = change(job, now);
      return job;
    });
    if (stored.revision >= this.known.revision) this.known = stored;
    return value as Value;
  }
}
