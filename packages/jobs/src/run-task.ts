// The entry of the threads, in this process or in a worker.
import * as pipeline from '@convene/pipeline/steps';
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

/** A step goes by the name of its export. Nearly every run needs the pipeline's; the others load when first asked for. */
const LIBRARIES: readonly (() => object | Promise<object>)[] = [
  () => pipeline,
  () => import('@convene/ingest/steps'),
  () => import('./recommend/steps.ts'),
];

async function stepCalled(name: string): Promise<Step> {
  for (const load of LIBRARIES) {
    const step = ((await load()) as Record<string, Step | undefined>)[name];
    if (step) return step;
  }
  throw new Error(`The step "${name}" is unknown to this version of Convene.`);
}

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
  const value = await (await stepCalled(step))(input as never, surroundings as never);
  return hasLargeResult && folders === 'any' ? { value: toShared(value) } : encode(value);
}
