import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, isoTime } from '@convene/cluster';
import { planOptions } from '@convene/settings';
import { guardFiles } from '@convene/tables';
import type { Job } from './jobs-file.ts';
import { isRunFolder, LATEST, MANIFEST_FILE, type Manifest } from './published-folder.ts';

/** The names of the tables that a job publishes. */
export function tablesOf({ format, meetups, places, people }: Job): Manifest['files'] {
  const wanted = Object.entries({ groups: true, meetups, places, people }).filter(([, settings]) => settings);
  return Object.fromEntries(wanted.map(([table]) => [table, `${table}.${format}`])) as Manifest['files'];
}

/** The files of the runs that are published, and of the next. */
function publishedFiles(job: Job): string[] {
  const { folder } = job;
  const runs = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(folder).filter(isRunFolder)
    : [];
  const names = [...Object.values(tablesOf(job)), 'summary.json', MANIFEST_FILE];
  return [LATEST, folderOf({ createdAt: isoTime(Date.now()) }), ...runs].flatMap((run) =>
    names.map((name) => join(folder, run, name)),
  );
}

/** The job with its patterns resolved as of now. Refuses one that would write over its input, or read its own output. */
export function guardJob(job: Job): Job {
  const others = { configPath: job.configPath, published: publishedFiles(job) };
  return { ...job, grouping: guardFiles(planOptions, job.grouping, others) };
}

/** Finds at the start what each run would refuse, and also a job whose `rejects` is the input of another. */
export function guardJobs(jobs: readonly Job[]): void {
  for (const job of jobs) {
    for (const rejects of new Set(jobs.map(({ grouping }) => grouping.rejects))) {
      try {
        guardJob({ ...job, grouping: { ...job.grouping, rejects } });
      } catch (error) {
        (error as Error).message = `${job.configPath}: jobs.${job.name}: ${(error as Error).message}`;
        throw error;
      }
    }
  }
}
