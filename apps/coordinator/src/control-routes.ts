import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { FastifyAdapter } from '@bull-board/fastify';
import { type Cluster, describeFailure, RunControl, RunRefusal } from '@convene/cluster';
import type { FastifyError, FastifyInstance } from 'fastify';

const BOARD_PATH = '/queues';
const REFUSAL_STATUS = { unknown: 404, conflict: 409 };
const ACCEPTED = 202;

interface Named {
  Params: { name: string };
  Querystring: { job?: string; force: boolean; amend: boolean };
}

const NAMED = {
  schema: {
    querystring: {
      type: 'object',
      properties: {
        job: { type: 'string' },
        force: { type: 'boolean', default: false },
        amend: { type: 'boolean', default: false },
      },
    },
  },
};

/** The board only shows: a task removed or retried by hand would bypass the run's own bookkeeping. */
function addBoard(server: FastifyInstance, cluster: Cluster): void {
  const serverAdapter = new FastifyAdapter().setBasePath(BOARD_PATH);
  createBullBoard({
    queues: [cluster.tasks, cluster.merges].map((queue) => new BullMQAdapter(queue, { readOnlyMode: true })),
    serverAdapter,
    options: { uiConfig: { boardTitle: 'Convene' } },
  });
  // The page would fetch its fonts from Google.
  server.addHook('onRequest', async (_, reply) => {
    reply.header('content-security-policy', "default-src 'self' 'unsafe-inline' data: blob:");
  });
  server.register(serverAdapter.registerPlugin(), { prefix: BOARD_PATH });
  server.get('/', (_, reply) => reply.redirect(BOARD_PATH));
}

/** `convene runs` over HTTP, and bull-board. */
export function addControlRoutes(server: FastifyInstance, cluster: Cluster): void {
  const control = new RunControl(cluster);
  server.register(async (routes) => {
    routes.addHook('onRequest', async (_, reply) => {
      if (cluster.redis.status !== 'ready') return reply.code(503).send({ error: 'Redis is out of reach.' });
    });
    routes.setErrorHandler((error: FastifyError, _, reply) => {
      const status = error instanceof RunRefusal ? REFUSAL_STATUS[error.kind] : (error.statusCode ?? 500);
      return reply.code(status).send({ error: describeFailure(error).message });
    });
    routes.get<Named>('/runs', NAMED, ({ query }) => control.list(query.job));
    routes.get<Named>('/runs/:name', NAMED, ({ params }) => control.show(params.name));
    routes.post<Named>('/jobs/:name/start', NAMED, async ({ params, query }, reply) =>
      reply.code(ACCEPTED).send(await control.start(params.name, query)),
    );
    routes.post<Named>('/runs/:name/retry', NAMED, async ({ params, query }, reply) =>
      reply.code(ACCEPTED).send(await control.retry(params.name, query.force)),
    );
    routes.post<Named>('/runs/:name/cancel', NAMED, ({ params }) => control.cancel(params.name));
    addBoard(routes, cluster);
  });
}
