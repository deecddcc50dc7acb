import { OPEN_ROUTE } from '@convene/serving';
import type { FastifyInstance } from 'fastify';
import type { Redis } from 'ioredis';
import { Gauge, type Registry } from 'prom-client';
import { within } from './waiting.ts';

const PING_MS = 1000;

async function answers(redis: Redis): Promise<boolean> {
  return redis.status === 'ready' && (await within(PING_MS, redis.ping()).catch(() => {})) === 'PONG';
}

interface Watched {
  readonly redis: Redis;
  readonly registry: Registry;
  /** False until the service has begun its work, and again while it drains. */
  isWorking(): boolean;
}

/** Adds `/metrics`, `/healthz` and `/readyz`, and the metrics that both services have. */
export function addWatchRoutes(server: FastifyInstance, { redis, registry, isWorking }: Watched): void {
  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      name,
      help,
      registers: [registry],
      async collect() {
        this.set(await read());
      },
    });
  gauge('convene_redis_up', 'Whether Redis answers this service.', async () => Number(await answers(redis)));
  gauge('convene_resident_memory_bytes', "The service's resident memory.", () => process.memoryUsage.rss());

  server.get('/metrics', OPEN_ROUTE, async (_, reply) =>
    reply.type(registry.contentType).send(await registry.metrics()),
  );
  // Health does not depend on Redis: restarting a service would not bring Redis back.
  server.get('/healthz', OPEN_ROUTE, async () => 'ok\n');
  server.get('/readyz', OPEN_ROUTE, async (_, reply) => {
    if (!(await answers(redis))) return reply.code(503).send('not ready: Redis is out of reach\n');
    return isWorking() ? 'ready\n' : reply.code(503).send('not ready: starting or stopping\n');
  });
}
