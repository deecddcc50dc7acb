export { createServer, listen, OPEN_ROUTE } from './server.ts';
