import { Readable } from 'node:stream';
import { builtFile, type Control } from '@convene/core';
import { createServer, listen } from '@convene/serving';
import type { ExploreSettings } from '@convene/settings';
import { tableToCsv } from '@convene/tables';
import fastifyStatic from '@fastify/static';
import { loadScene } from './load.ts';
import { type Answerers, answerersFor, groupIn, Refusal, readQuery } from './questions.ts';
import type { Scene } from './scene.ts';
import { groupsDownload } from './views/lists.ts';

export interface Explorer {
  readonly url: string;
  close(): Promise<void>;
}

/** The browser itself then holds the page to its own origin, and to pictures from the tile host. */
function pageHeaders({ tiles }: ExploreSettings): Record<string, string> {
  const policy = [
    "default-src 'self'",
    `img-src 'self' data: ${new URL(tiles).origin}`,
    // The charts carry their own style elements.
    "style-src 'self' 'unsafe-inline'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return { 'content-security-policy': policy.join('; '), 'referrer-policy': 'no-referrer' };
}

/** Listens first, so that a taken port or a missing token is told at once. Returns when the data is loaded. */
export async function startExplorer(settings: ExploreSettings, control: Control = {}): Promise<Explorer> {
  const server = createServer(settings);
  let announce: (loaded: { scene: Scene; answerers: Answerers }) => void = () => {};
  const loaded = new Promise<Parameters<typeof announce>[0]>((resolve) => {
    announce = resolve;
  });

  const headers = pageHeaders(settings);
  server.addHook('onRequest', async ({ url }, reply) => {
    reply.headers(headers);
    // Check-ins must not linger in a browser's or a proxy's cache.
    if (url.startsWith('/api/')) reply.header('cache-control', 'no-store');
  });
  server.get('/api/groups.csv', async (request, reply) => {
    const { scene } = await loaded;
    const query = readQuery(request.query);
    const table = groupsDownload(scene, query.id === undefined ? undefined : groupIn(scene, query));
    reply.type('text/csv; charset=utf-8').header('content-disposition', 'attachment; filename="groups.csv"');
    return reply.send(Readable.from(tableToCsv(table)));
  });
  server.get<{ Params: { name: keyof Answerers } }>('/api/:name', async ({ params: { name }, query }) => {
    const { answerers } = await loaded;
    if (!Object.hasOwn(answerers, name)) throw new Refusal(404, 'There is no such view.');
    return answerers[name](readQuery(query));
  });
  await server.register(fastifyStatic, { root: builtFile('explorer') });

  const url = await listen(server, settings);
  try {
    const scene = await loadScene(settings, control);
    announce({ scene, answerers: answerersFor(scene) });
  } catch (error) {
    await server.close();
    throw error;
  }
  return { url, close: () => server.close() };
}
