import { dirname, resolve } from 'node:path';
import { InputError } from '@convene/core';
import type { Extras } from '@convene/jobs/scheduled';
import {
  fromEnvironment,
  fromSettingsFile,
  infoOf,
  isMapping,
  jobOnlyOptions,
  type Mapping,
  meetupOptions,
  type Options,
  type PlanSettings,
  type PublishingSettings,
  peopleListingOptions,
  placeListingOptions,
  planOptions,
  publishingOptions,
  readSettingsFile,
  resolveSettings,
  type Settings,
  type Source,
} from '@convene/settings';
import { guardJobs } from './job-files.ts';
import { checkSchedule, type Schedule } from './schedule.ts';

/** It names a folder, a Redis key and a label, also where case does not count. */
const JOB_NAME = /^[a-z][a-z0-9_-]{0,63}$/;
const JOB_OPTIONS: Options = { ...planOptions, ...publishingOptions, ...jobOnlyOptions };

export interface Job extends Omit<PublishingSettings, 'publish'>, Extras {
  readonly name: string;
  /** The settings file that holds it. */
  readonly configPath: string;
  readonly schedule?: Schedule;
  /** Where its runs are published. */
  readonly folder: string;
  readonly grouping: PlanSettings;
}

function refuseStandardInput(grouping: PlanSettings, where: string): void {
  for (const [key, value] of Object.entries(grouping)) {
    if (infoOf(JOB_OPTIONS[key]).path && [value].flat().includes('-')) {
      throw new InputError(`${where}${key} must be a file: a job has no standard input.`);
    }
  }
}

function readJob(name: string, file: Mapping, path: string, defaults: PublishingSettings): Job {
  const prefix = `jobs.${name}.`;
  const where = `${path}: ${prefix}`;
  const section = (file.jobs as Mapping)[name] ?? {};
  if (!JOB_NAME.test(name)) {
    const rule = 'start with a letter, and have at most 64 small letters, digits, dashes and underscores';
    throw new InputError(`${path}: a job's name must ${rule}; got ${JSON.stringify(name)}.`);
  }
  if (!isMapping(section)) throw new InputError(`${path}: jobs.${name} must hold settings, such as "checkins: FILE".`);

  const own = fromSettingsFile(section, JOB_OPTIONS, { path, prefix });
  // The job's names were checked just now, and those at the top of the file by the command.
  const sources = (options: Options): Source[] => [
    fromSettingsFile(section, options, { path, prefix, alsoKnown: Object.keys(section) }),
    fromEnvironment(),
    fromSettingsFile(file, options, { path, alsoKnown: Object.keys(file) }),
  ];
  const grouping = resolveSettings(planOptions, ...sources(planOptions));
  refuseStandardInput(grouping, where);

  const forAllJobs: Source = { get: (key) => defaults[key as keyof PublishingSettings], name: own.name };
  const { publish, ...publishing } = resolveSettings(publishingOptions, own, forAllJobs);
  const folder = resolve(publish ?? resolve(dirname(path), 'published'), name);

  const { schedule: given, ...wanted } = resolveSettings(jobOnlyOptions, own);
  function extra<Set extends Options>(key: keyof Extras, options: Set): Settings<Set> | undefined {
    const asked = wanted[key];
    if (!asked) return undefined;
    const within = fromSettingsFile(isMapping(asked) ? asked : {}, options, { path, prefix: `${prefix}${key}.` });
    // The job's own `method` is that of its groups.
    const outer = sources(options).map((source) => ({ ...source, isShared: true }));
    return resolveSettings(options, within, ...outer);
  }
  const meetups = extra('meetups', meetupOptions);
  const lists = { places: extra('places', placeListingOptions), people: extra('people', peopleListingOptions) };

  if (meetups && (grouping.rounds ?? 1) > 1) {
    throw new InputError(
      `${where}meetups are booked for one round, but rounds is ${grouping.rounds}. Book each with "convene meetups --round N".`,
    );
  }

  // Whoever writes `timezone` beside `schedule` expects it to hold for the schedule too.
  const schedule = given && { cron: given.cron, timezone: given.timezone ?? grouping.timezone ?? 'UTC' };
  if (schedule) checkSchedule(schedule, where);
  return { name, configPath: path, schedule, folder, grouping, meetups, ...lists, ...publishing };
}

/** A job's own settings come first, then variables, then those at the top of the file. */
export async function readJobs(path: string | undefined, defaults: PublishingSettings): Promise<Job[]> {
  if (path === undefined) throw new InputError('--config is needed: a YAML file with the jobs to run.');
  const file = await readSettingsFile(path);
  const names = isMapping(file.jobs) ? Object.keys(file.jobs) : [];
  if (names.length === 0) throw new InputError(`${path}: jobs must name at least one job, with its settings under it.`);
  const jobs = names.map((name) => readJob(name, file, path, defaults));
  guardJobs(jobs);
  return jobs;
}
