import { workerOptions } from '@convene/settings';
import { defineCommand } from '../command.ts';

export const worker = defineCommand({
  name: 'worker',
  summary: "solve the parts of a cluster's runs; needs only Redis",
  examples: ['convene worker --redis redis://redis.internal:6379 --threads 4'],
  options: { Service: workerOptions },
  async run(settings, { signal }) {
    const { serveWorker } = await import('@convene/worker');
    await serveWorker(settings, signal);
  },
});
