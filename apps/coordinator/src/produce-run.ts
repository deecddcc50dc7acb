import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { connectRunner, folderOf, isoTime, RunFailure, type RunRecord, type RunResult } from '@convene/cluster';
import { type Progress, sum } from '@convene/core';
import type { Input } from '@convene/ingest';
import { runScheduled } from '@convene/jobs/scheduled';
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

/** Of `previous` it counts only the job's own first runs: how many it has published is no sign of a bad export. */
function rowsUsed({ network, idTables }: Input, ownRuns: number): RunResult['rowsUsed'] {
  const { previous: _, ...tables } = network.report.tables;
  const rows = idTables.previous
    .slice(0, ownRuns)
    .map(({ groups, unplaced }) => unplaced.length + sum(groups.map(({ users }) => users.length)));
  const used = Object.entries(tables).map(([table, counts]) => [table, counts.used]);
  return Object.fromEntries(ownRuns > 0 ? [...used, ['previous', sum(rows)]] : used);
}

/** The groups of the job's published runs, oldest first. */
async function earlierGroups(published: PublishedFolder): Promise<string[]> {
  const runs = await published.runs();
  return Promise.all(runs.map(async (run) => join(published.path, run, (await published.manifest(run)).files.groups)));
}

type Results = Awaited<ReturnType<typeof runScheduled>> & Pick<RunResult, 'rowsUsed'>;

async function runOnCluster({ job, run, settings }: RunOrder, listeners: RunListeners): Promise<Results> {
  const published = new PublishedFolder(job.folder);
  const last = run.force ? undefined : (await published.newest())?.result;
  const previous = [...job.grouping.previous, ...(job.grouping.continuity ? await earlierGroups(published) : [])];
  const runner = await connectRunner(settings, { run: run.id, patient: true, onObstacle: listeners.onObstacle });
  let rows: RunResult['rowsUsed'] = {};
  try {
    const results = await runScheduled(
      { grouping: { ...job.grouping, previous }, meetups: job.meetups, threads: settings.threads },
      { runner, onProgress: listeners.onProgress },
      {
        onRead(input) {
          rows = rowsUsed(input, job.grouping.previous.length);
          refuseShrunk(last?.rowsUsed ?? {}, rows, job.maxDrop, (table) => `rows of ${table}`);
        },
        onGrouped: ({ summary }) =>
          refuseShrunk({ users: last?.users ?? 0 }, { users: summary.users }, job.maxDrop, String),
      },
    );
    return { ...results, rowsUsed: rows };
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

function resultOf({ groups: { summary }, meetups, rowsUsed }: Results): RunResult {
  const { users, groups, unplaced, meanDistance } = summary;
  const rowsSetAside = sum(Object.values(summary.tables).map(({ setAside }) => setAside));
  const { total, ...stages } = summary.seconds;
  const planning = meetups?.summary.seconds.total;
  const seconds = planning === undefined ? summary.seconds : { ...stages, meetups: planning, total: total + planning };
  return { finishedAt: isoTime(Date.now()), users, groups, unplaced, meanDistance, rowsUsed, rowsSetAside, seconds };
}

/** Reads, plans and merges a run, and leaves its finished folder in the scratch. It publishes nothing. */
export async function produceRun(order: RunOrder, listeners: RunListeners): Promise<void> {
  const { job, run, scratch } = order;
  const folder = join(scratch, folderOf(run));
  await written(mkdir(folder));
  const files: Manifest['files'] = { groups: `groups.${job.format}`, meetups: job.meetups && `meetups.${job.format}` };
  const results = await runOnCluster(order, listeners);
  listeners.onProgress({ stage: 'write', done: 0, total: 0 });
  await written(writeTable(results.groups.table, join(folder, files.groups)));
  await written(writeJson(join(folder, 'summary.json'), results.groups.summary));
  if (results.meetups && files.meetups) await written(writeTable(results.meetups.table, join(folder, files.meetups)));
  const result = resultOf(results);
  const { id, createdAt } = run;
  const manifest: Manifest = { version: MANIFEST_VERSION, id, job: job.name, createdAt, files, result };
  await written(writeJson(join(folder, MANIFEST_FILE), manifest));
}
