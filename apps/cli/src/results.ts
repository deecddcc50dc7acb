// How a command hands over its result.
import type { Table } from '@convene/core';
import type { Invocation } from './command.ts';

const asJson = (value: unknown): string => JSON.stringify(value, null, 2);

/** Prints the result as JSON for programs, or else its text for people. */
export function printResult(result: unknown, json: boolean, text: string): void {
  console.log(json ? asJson(result) : text);
}

/** Checks that the files can be written, and only then runs the job that fills them. */
export async function writeResult<Summary>(
  paths: { readonly out?: string; readonly summary?: string },
  { signal, endProgress }: Invocation,
  job: () => Promise<{ table: Table; summary: Summary }>,
): Promise<Summary> {
  const { checkWritable, writeFileWhole, writeTable } = await import('@convene/output');
  await checkWritable(paths.out, 'table');
  await checkWritable(paths.summary);
  const { table, summary } = await job();
  endProgress();
  await writeTable(table, paths.out, signal);
  if (paths.summary) await writeFileWhole(paths.summary, `${asJson(summary)}\n`, signal);
  return summary;
}
