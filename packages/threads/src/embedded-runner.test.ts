import { perform } from '@convene/tasks';
import { expect, it, vi } from 'vitest';
import { withEmbeddedRunner } from './embedded-runner.ts';

it('hands over no further result once a batch has failed', async () => {
  const accept = vi.fn(() => {
    throw new Error('no room');
  });
  await withEmbeddedRunner(1, {}, async (context) => {
    const stage = { name: 'idle', step: 'applyToParts', inputOf: () => ({ inputs: [] }) };
    await expect(perform(context, { ...stage, count: 4, accept })).rejects.toThrow('no room');
    // The one thread takes this after whatever the failed batch has left it.
    await perform(context, { ...stage, count: 1, accept: () => {} });
  });
  expect(accept).toHaveBeenCalledOnce();
});
