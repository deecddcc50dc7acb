export { withEmbeddedRunner } from './embedded-runner.ts';
export { usableProcessors } from './processors.ts';
export { ThreadPool } from './thread-pool.ts';
