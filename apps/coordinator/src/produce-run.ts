import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { connectRunner, folderOf, isoTime, RunFailure, type RunRecord, type RunResult } from '@convene/cluster';
import type { Network, Progress } from '@convene/core';
import { type Grouping, groupUsers } from '@convene/pipeline';
import type { CoordinatorSettings } from '@convene/settings';
import { writeJson, writeTable } from '@convene/tables';
import type { Job } from './jobs-file.ts';
import { MANIFEST_FILE, MANIFEST_VERSION, type Manifest, PublishedFolder } from './published-folder.ts';
import { refuseShrunk } from './shrink-guard.ts';

export interface RunOrder {
  readonly job: Job;
  readonly run: RunRecord;
  readonly settings: CoordinatorSettings;
  /** Where the run's folder is made. */
  readonly scratch: string;
}

export interface RunListeners {
  onProgress(progress: Progress): void;
  onObstacle(obstacle: string | undefined): void;
}

type Figures = Omit<RunResult, 'finishedAt'>;

function rowsUsed({ report }: Network): RunResult['rowsUsed'] {
  return Object.fromEntries(Object.entries(report.tables).map(([table, { used }]) => [table, used]));
}

function figuresOf({ summary, network }: Grouping): Figures {
  const { users, groups, unplaced, meanDistance, seconds } = summary;
  const rowsSetAside = Object.values(network.report.tables).reduce((sum, { setAside }) => sum + setAside, 0);
  return { users, groups, unplaced, meanDistance, rowsUsed: rowsUsed(network), rowsSetAside, seconds };
}

/** The groups of the job's published runs, oldest first. */
async function earlierGroups(published: PublishedFolder): Promise<string[]> {
  const runs = await published.runs();
  return Promise.all(runs.map(async (run) => join(published.path, run, (await published.manifest(run)).files.groups)));
}

async function groupOnCluster({ job, run, settings }: RunOrder, listeners: RunListeners): Promise<Grouping> {
  const published = new PublishedFolder(job.folder);
  const last = run.force ? undefined : (await published.newest())?.result;
  const previous = [...job.grouping.previous, ...(job.grouping.continuity ? await earlierGroups(published) : [])];
  const runner = await connectRunner(settings, { run: run.id, patient: true, onObstacle: listeners.onObstacle });
  try {
    const grouping = await groupUsers(
      { ...job.grouping, previous },
      {
        runner,
        threads: settings.threads,
        onProgress: listeners.onProgress,
        onRead: (network) =>
          refuseShrunk(last?.rowsUsed ?? {}, rowsUsed(network), job.maxDrop, (table) => `rows of ${table}`),
      },
    );
    refuseShrunk({ users: last?.users ?? 0 }, { users: grouping.summary.users }, job.maxDrop, String);
    return grouping;
  } finally {
    await runner.close();
  }
}

/** Whatever goes wrong while writing is put down to the disk. */
function written(writing: Promise<unknown>): Promise<unknown> {
  return writing.catch((error) => {
    throw new RunFailure('disk', error.message);
  });
}

/** Only the figures are returned, so that the network is freed before meetups read it again with its venues. */
async function produceGroups(order: RunOrder, listeners: RunListeners, path: string): Promise<Figures> {
  const grouping = await groupOnCluster(order, listeners);
  listeners.onProgress({ stage: 'write', done: 0, total: 0 });
  await written(writeTable(grouping.table, path));
  await written(writeJson(join(dirname(path), 'summary.json'), grouping.summary));
  return figuresOf(grouping);
}

/** Reads, plans and merges a run, and leaves its finished folder in the scratch. It publishes nothing. */
export async function produceRun(order: RunOrder, listeners: RunListeners): Promise<void> {
  const { job, run, settings, scratch } = order;
  const folder = join(scratch, folderOf(run));
  await written(mkdir(folder));
  const files: Manifest['files'] = { groups: `groups.${job.format}`, meetups: job.meetups && `meetups.${job.format}` };
  const groups = join(folder, files.groups);
  const figures = await produceGroups(order, listeners, groups);

  let { seconds } = figures;
  if (job.meetups && files.meetups) {
    const { recommendMeetups } = await import('@convene/recommend-jobs');
    const threads = job.meetups.threads ?? settings.threads;
    const { table, summary } = await recommendMeetups(
      { ...job.grouping, ...job.meetups, groups, threads },
      { onProgress: listeners.onProgress },
    );
    await written(writeTable(table, join(folder, files.meetups)));
    const { total, ...stages } = seconds;
    seconds = { ...stages, meetups: summary.seconds.total, total: total + summary.seconds.total };
  }

  const result = { finishedAt: isoTime(Date.now()), ...figures, seconds };
  const { id, createdAt } = run;
  const manifest: Manifest = { version: MANIFEST_VERSION, id, job: job.name, createdAt, files, result };
  await written(writeJson(join(folder, MANIFEST_FILE), manifest));
}
