import type { Progress } from '@convene/core';

export interface ProgressBar {
  update(progress: Progress): void;
  end(): void;
}

/** Draws on standard error, and only if that is a terminal. */
export async function createProgressBar(): Promise<ProgressBar> {
  if (!process.stderr.isTTY) return { update: () => {}, end: () => {} };
  const { SingleBar, Presets } = (await import('cli-progress')).default;
  const bar = new SingleBar(
    { format: '{bar} {stage} {count}', barsize: 30, clearOnComplete: true, gracefulExit: false, linewrap: true },
    Presets.shades_classic,
  );
  let started = false;
  return {
    update({ stage, done, total }) {
      const labels = { stage, count: total > 0 ? `${done}/${total}` : '' };
      if (!started) bar.start(1, 0, labels);
      started = true;
      bar.update(total > 0 ? done / total : 0, labels);
    },
    end() {
      bar.stop();
      started = false;
    },
  };
}
