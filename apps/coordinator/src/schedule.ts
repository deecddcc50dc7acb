import { InputError } from '@convene/core';
import { CronExpressionParser } from 'cron-parser';

export interface Schedule {
  readonly cron: string;
  readonly timezone: string;
}

/** The first scheduled time after `after`. The job's name fixes what an `H` in the expression stands for. */
export function nextTime({ cron, timezone }: Schedule, job: string, after: number): number {
  return CronExpressionParser.parse(cron, { currentDate: after, tz: timezone, hashSeed: job }).next().getTime();
}

export function checkSchedule(schedule: Schedule, where: string): void {
  try {
    new Intl.DateTimeFormat('en', { timeZone: schedule.timezone });
    nextTime(schedule, '', Date.now());
  } catch (error) {
    throw new InputError(`${where}schedule is not valid: ${(error as Error).message}.`);
  }
}
