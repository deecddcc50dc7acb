export { serveCoordinator } from './coordinator-service.ts';
