import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { connectRunner, folderOf, isoTime, RunFailure, type RunRecord, type RunResult } from '@convene/cluster';
import { type Census, InputError, type Progress, sum } from '@convene/core';
import type { Input } from '@convene/ingest';
import type { GroupRun } from '@convene/jobs/group';
import { runScheduled } from '@convene/jobs/scheduled';
import type { CoordinatorSettings } from '@convene/settings';
import { writeJson, writeTable } from '@convene/tables';
import { tablesOf } from './job-files.ts';
import type { Job } from './jobs-file.ts';
import { lastOfEachOccasion, occasionOf } from './occasions.ts';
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

/** Of `previous` it counts only the job's own first files: how many it has published is no sign of a bad export. */
function rowsUsed({ network, idTables }: Input<Census>, ownFiles: number): RunResult['rowsUsed'] {
  const { previous: _, ...tables } = network.report.tables;
  const rows = idTables.previous
    .slice(0, ownFiles)
    .flat()
    .map(({ groups, unplaced }) => unplaced.length + sum(groups.map(({ users }) => users.length)));
  const used = Object.entries(tables).map(([table, counts]) => [table, counts.used]);
  return Object.fromEntries(ownFiles > 0 ? [...used, ['previous', sum(rows)]] : used);
}

/** The run's occasion, and its settings with the job's published runs as history. */
async function placeInHistory({ job, run }: RunOrder): Promise<{ occasion: string; grouping: Job['grouping'] }> {
  const published = new PublishedFolder(job.folder);
  const { continuity, previous } = job.grouping;
  const history = lastOfEachOccasion(job, await published.manifests(continuity ? undefined : 1));
  const occasion = occasionOf(job, run, [...history.keys()].at(-1));
  if (run.amend && history.size === 0) throw new InputError(`${job.folder} holds no run that could be amended.`);
  const keeps = run.amend || continuity === 'keep';
  // A plan that is being replaced is the one to keep, but no dinner that happened.
  if (!keeps) history.delete(occasion);
  const counted = continuity || run.amend ? [...history.values()] : [];
  const files = counted.map((manifest) => join(published.path, folderOf(manifest), manifest.files.groups));
  return {
    occasion,
    grouping: { ...job.grouping, previous: [...previous, ...files], continuity: keeps ? 'keep' : continuity },
  };
}

interface Results extends Pick<RunResult, 'rowsUsed'> {
  readonly groups: GroupRun;
  /** Of each further table. */
  readonly extraSeconds: Record<string, number>;
}

/** Writes the further tables into the folder as they are made. */
async function runOnCluster(
  { job, run, settings }: RunOrder,
  folder: string,
  grouping: Job['grouping'],
  listeners: RunListeners,
): Promise<Results> {
  const last = run.force ? undefined : (await new PublishedFolder(job.folder).newest())?.result;
  const runner = await connectRunner(settings, { run: run.id, patient: true, onObstacle: listeners.onObstacle });
  let rows: RunResult['rowsUsed'] = {};
  const extraSeconds: Results['extraSeconds'] = {};
  try {
    const groups = await runScheduled(
      { ...job, grouping, threads: settings.threads },
      { runner, onProgress: listeners.onProgress },
      {
        onRead(input) {
          rows = rowsUsed(input, job.grouping.previous.length);
          refuseShrunk(last?.rowsUsed ?? {}, rows, job.maxDrop, (table) => `rows of ${table}`);
        },
        onGrouped: ({ summary }) =>
          refuseShrunk({ users: last?.users ?? 0 }, { users: summary.users }, job.maxDrop, String),
        async onExtra(name, { table, summary }) {
          extraSeconds[name] = summary.seconds.total;
          await written(writeTable(table, join(folder, tablesOf(job)[name] as string)));
        },
      },
    );
    return { groups, extraSeconds, rowsUsed: rows };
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

function resultOf({ groups: { summary }, extraSeconds, rowsUsed }: Results): RunResult {
  const { users, groups, unplaced, meanDistance } = summary;
  const rowsSetAside = sum(Object.values(summary.tables).map(({ setAside }) => setAside));
  const { total, ...stages } = summary.seconds;
  const seconds = { ...stages, ...extraSeconds, total: total + sum(Object.values(extraSeconds)) };
  return { finishedAt: isoTime(Date.now()), users, groups, unplaced, meanDistance, rowsUsed, rowsSetAside, seconds };
}

/** Reads, plans and merges a run, and leaves its finished folder in the scratch. It publishes nothing. */
export async function produceRun(order: RunOrder, listeners: RunListeners): Promise<void> {
  const { job, run, scratch } = order;
  const folder = join(scratch, folderOf(run));
  await written(mkdir(folder));
  const files = tablesOf(job);
  const { occasion, grouping } = await placeInHistory(order);
  const results = await runOnCluster(order, folder, grouping, listeners);
  listeners.onProgress({ stage: 'write', done: 0, total: 0 });
  await written(writeTable(results.groups.table, join(folder, files.groups)));
  await written(writeJson(join(folder, 'summary.json'), results.groups.summary));
  const result = resultOf(results);
  const { id, createdAt } = run;
  const manifest: Manifest = { version: MANIFEST_VERSION, id, job: job.name, createdAt, occasion, files, result };
  await written(writeJson(join(folder, MANIFEST_FILE), manifest));
}
