export { type Explorer, startExplorer } from './server.ts';
