import { setMaxListeners } from 'node:events';
import {
  addWatchRoutes,
  announceUntil,
  awaitRedis,
  Cluster,
  createLog,
  JobStore,
  jobPresence,
  pause,
  sparingWarner,
} from '@convene/cluster';
import { createServer, listen } from '@convene/serving';
import type { CoordinatorSettings } from '@convene/settings';
import { claimRun, followSchedule } from './claim.ts';
import { addControlRoutes } from './control-routes.ts';
import { coordinatorMetrics } from './coordinator-metrics.ts';
import { JobLedger } from './job-ledger.ts';
import { readJobs } from './jobs-file.ts';
import { PublishedFolder } from './published-folder.ts';
import { type JobContext, RunAttempt, TICK_MS } from './run-attempt.ts';

/** Starts the job's runs when they are due, and carries out any run that no living coordinator holds. */
async function serveJob(context: JobContext): Promise<void> {
  const { job, ledger, settings, log, stopping } = context;
  const warn = sparingWarner(log, 'cannot read the state of the job');
  while (!stopping.aborted) {
    const claim = await ledger
      .update((state, now) => {
        followSchedule(state, job.schedule, now);
        return claimRun(state, now, settings.lockSeconds * 1000);
      })
      .catch(warn);
    if (claim) await new RunAttempt(context, claim).carryOut();
    else await pause(TICK_MS, stopping);
  }
}

/** Runs the jobs of a settings file until the signal aborts. */
export async function serveCoordinator(
  settings: CoordinatorSettings,
  configPath: string | undefined,
  stopping: AbortSignal,
): Promise<void> {
  const jobs = await readJobs(configPath, settings);
  const log = createLog('coordinator', settings.logLevel);
  const server = createServer(settings);
  const cluster = new Cluster(settings, 'prompt');
  setMaxListeners(0, stopping);
  try {
    const contexts: JobContext[] = [];
    for (const job of jobs) {
      const jobLog = log.child({ job: job.name });
      // One job's damaged folder fails that job's runs, and no other's.
      const newest = await new PublishedFolder(job.folder)
        .newest()
        .catch(sparingWarner(jobLog, 'cannot read last run'));
      const ledger = new JobLedger(new JobStore(cluster), job.name, newest ?? undefined);
      contexts.push({ job, ledger, cluster, settings, log: jobLog, stopping });
    }
    const states = () => contexts.map(({ ledger }) => ledger.known);
    const isWorking = (): boolean => !stopping.aborted && states().every(({ revision }) => revision > 0);
    addWatchRoutes(server, { redis: cluster.redis, registry: coordinatorMetrics(cluster, states), isWorking });
    addControlRoutes(server, cluster);
    log.info({ url: await listen(server, settings), jobs: jobs.map((job) => job.name) }, 'listening');

    await awaitRedis(settings.redis, stopping, sparingWarner(log, 'waiting for Redis'));
    const presences = jobs.map((job) => jobPresence(job.name));
    await Promise.all([announceUntil(stopping, cluster, presences), ...contexts.map(serveJob)]);
  } finally {
    cluster.close();
    await server.close();
  }
  log.info('stopped');
}
