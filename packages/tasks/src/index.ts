export { decode, encode, TASK_VERSION, taskVersionOf } from './format.ts';
export { perform, type Step, type Surroundings, type Task, type TaskContext } from './perform.ts';
export type { Batch, Order, Result, Runner } from './runner.ts';
export { toShared, withLeaves } from './shared-memory.ts';
