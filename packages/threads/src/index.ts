export { ThreadPool, usableProcessors } from './thread-pool.ts';
