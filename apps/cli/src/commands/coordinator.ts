import { coordinatorOptions, publishingOptions } from '@convene/settings';
import { defineCommand } from '../command.ts';

export const coordinator = defineCommand({
  name: 'coordinator',
  summary: 'run the jobs of a settings file on their schedules, and publish the results',
  examples: ['convene coordinator --config convene.yaml'],
  options: { Service: coordinatorOptions, 'Defaults for the jobs': publishingOptions },
  async run(settings, { signal, configPath }) {
    const { serveCoordinator } = await import('@convene/coordinator');
    await serveCoordinator(settings, configPath, signal);
  },
});
