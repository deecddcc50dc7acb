// How a command hands over its result.
import type { Table } from '@convene/core';
import type { Invocation } from './command.ts';

/** Prints the result as JSON for programs, or else its text for people. */
export function printResult(result: unknown, json: boolean, text: string): void {
  console.log(json ? JSON.stringify(result, null, 2) : text);
}

/** Checks that the files can be written, and only then runs the job that fills them. */
export async function writeResult<Summary>(
  paths: { readonly out?: string; readonly summary?: string },
  { signal, endProgress }: Invocation,
  job: () => Promise<{ table: Table; summary: Summary }>,
): Promise<Summary> {
  const { checkWritable, writeJson, writeTable } = await import('@convene/tables');
  await checkWritable(paths.out, 'table');
  await checkWritable(paths.summary);
  const { table, summary } = await job();
  endProgress();
  await writeTable(table, paths.out, signal);
  if (paths.summary) await writeJson(paths.summary, summary, signal);
  return summary;
}
