export { usableProcessors } from './processors.ts';
export { ThreadPool } from './thread-pool.ts';
