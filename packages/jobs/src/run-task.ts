// The entry of the threads, in this process or in a worker. Each loads only the steps that it is asked for.

// Nearly every run needs these, and they load while its input is read.
import { applyToParts, cutArea, growBranches, searchBranch, solveRegion } from '@convene/pipeline/steps';
import {
  decode,
  encode,
  type Order,
  type Result,
  type Step,
  type Surroundings,
  type Task,
  toShared,
} from '@convene/tasks';

const STEPS: Readonly<Record<string, () => Step | Promise<Step>>> = {
  readBlocks: async () => (await import('@convene/ingest/steps')).readBlocks,
  sumBucket: async () => (await import('@convene/ingest/steps')).sumBucket,
  parts: () => applyToParts,
  cutArea: () => cutArea,
  growBranches: () => growBranches,
  searchBranch: () => searchBranch,
  region: () => solveRegion,
  fit: async () => (await import('./recommend/steps.ts')).fit,
  survey: async () => (await import('./recommend/steps.ts')).survey,
  suggest: async () => (await import('./recommend/steps.ts')).suggest,
  appraise: async () => (await import('./recommend/steps.ts')).appraise,
};

let memory = { name: '', values: new Map<unknown, unknown>() };

/** All that a worker does. The result depends on nothing but the task and the shared data. */
export async function runTask({ task, shared, folders }: Order): Promise<Result> {
  const { step, input, hasLargeResult } = decode<Task>(task);
  const name = shared?.name ?? '';
  if (memory.name !== name) memory = { name, values: new Map() };
  const { values } = memory;
  const surroundings: Surroundings<unknown> = {
    shared: shared?.data,
    folders,
    remembered<Value>(make: (data: unknown) => Value): Value {
      if (!values.has(make)) values.set(make, make(shared?.data));
      return values.get(make) as Value;
    },
  };
  const value = await (await STEPS[step]())(input as never, surroundings as never);
  return hasLargeResult && folders === 'any' ? { value: toShared(value) } : encode(value);
}
