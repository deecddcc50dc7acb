/** The seconds of each stage of a run, in the order that they first came. */
export class Stopwatch {
  private readonly started = performance.now();
  private last = this.started;
  private readonly stages: Record<string, number> = {};

  /** Charges the time since the last lap to `stage`. */
  lap(stage: string): void {
    const now = performance.now();
    this.stages[stage] = (this.stages[stage] ?? 0) + now - this.last;
    this.last = now;
  }

  seconds(): Record<string, number> {
    const laps = Object.entries({ ...this.stages, total: this.last - this.started });
    return Object.fromEntries(laps.map(([stage, milliseconds]) => [stage, Math.round(milliseconds) / 1000]));
  }
}
