export { startExplorer } from './server.ts';
