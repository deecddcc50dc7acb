export { type CheckOptions, check, type InputCheck } from './check.ts';
