import { type AddressInfo, isIPv6 } from 'node:net';
import { InputError } from '@convene/core';
import type { ServerSettings } from '@convene/settings';
import Fastify, { type FastifyInstance } from 'fastify';
import { carriesToken, comesFromAnotherOrigin, isLoopback, namesLoopback } from './guards.ts';

/** The options of a route that needs no token, such as metrics and health. */
export const OPEN_ROUTE = { config: { open: true } };

const READING_METHODS = ['GET', 'HEAD'];

const PROTECTIVE_HEADERS = {
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

function isOpen(config: object | undefined): boolean {
  return config !== undefined && 'open' in config;
}

/**
 * A server whose every route is guarded, so that a new route is safe without a thought:
 * - With no token, it answers only on loopback and under a loopback name.
 * - With a token, it asks for it everywhere but on an `OPEN_ROUTE`.
 * - A page on another origin can neither change anything, nor read or frame an answer.
 */
export function createServer({ host, token }: Pick<ServerSettings, 'host' | 'token'>): FastifyInstance {
  const server = Fastify({ forceCloseConnections: true });
  const isLocal = isLoopback(host);

  server.addHook('onRoute', ({ config }) => {
    if (!isLocal && token === undefined && !isOpen(config)) {
      throw new InputError(`Listening on ${host} needs a token. Set --token or CONVENE_TOKEN.`);
    }
  });

  server.addHook('onRequest', async ({ headers, method, routeOptions }, reply) => {
    reply.headers(PROTECTIVE_HEADERS);
    if (isLocal && token === undefined && !namesLoopback(headers)) {
      return reply.code(403).send({ error: 'Without a token, this server answers only as localhost.' });
    }
    if (!READING_METHODS.includes(method) && comesFromAnotherOrigin(headers)) {
      return reply.code(403).send({ error: 'A page on another origin cannot do this.' });
    }
    if (token !== undefined && !isOpen(routeOptions.config) && !carriesToken(headers, token)) {
      reply.header('www-authenticate', 'Basic realm="Convene: any name, and the token as the password"');
      return reply.code(401).send({ error: 'Send the token as a bearer token, or as the password.' });
    }
  });
  return server;
}

/** Starts the server, and returns its URL. */
export async function listen(
  server: FastifyInstance,
  { host, port }: Pick<ServerSettings, 'host' | 'port'>,
): Promise<string> {
  await server.ready();
  try {
    await server.listen({ host, port });
  } catch (error) {
    throw new InputError(`Cannot listen there: ${(error as Error).message}. Choose another --port or --host.`);
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.server.address() as AddressInfo).port}`;
}
