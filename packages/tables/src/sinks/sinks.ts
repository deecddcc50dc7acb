import { InputError, listed } from '@convene/core';
import { csvSink } from './csv.ts';
import { jsonLinesSink } from './json-lines.ts';
import { parquetSink } from './parquet.ts';
import type { Sink } from './sink.ts';

const SINKS: readonly Sink[] = [csvSink, jsonLinesSink, parquetSink];

export function sinkFor(target: string): Sink {
  const sink = SINKS.find((one) => one.isMine(target));
  if (sink) return sink;
  const endings = SINKS.flatMap(({ ending }) => ending ?? []);
  throw new InputError(`${target}: the name must end in ${listed(endings, 'or')}, which sets the format.`);
}
