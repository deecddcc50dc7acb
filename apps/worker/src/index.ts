export { serveWorker } from './worker-service.ts';
