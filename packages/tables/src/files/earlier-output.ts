import { readFileSync } from 'node:fs';
import { sinkFor } from '../sinks/sinks.ts';
import { statsOf } from './identity.ts';

function isSummary(path: string): boolean {
  const summary = JSON.parse(readFileSync(path, 'utf8'));
  return ['version', 'groups', 'meanDistance'].every((key) => key in summary);
}

/** By the option that writes the file. Later versions only add columns, and library rows have no `note`. */
const TESTS: Readonly<Record<string, (path: string) => boolean | undefined>> = {
  out: (path) => sinkFor(path).hasColumns?.(path, ['group', 'user', 'reason']),
  rejects: (path) => sinkFor(path).hasColumns?.(path, ['file', 'line', 'cause', 'row']),
  summary: isSummary,
};

/** Whether the file is empty, or is what this option of `group` wrote in an earlier run. */
export function isEarlierOutput(key: string, path: string): boolean {
  try {
    return statsOf(path)?.size === 0n || TESTS[key]?.(path) === true;
  } catch {
    return false;
  }
}
