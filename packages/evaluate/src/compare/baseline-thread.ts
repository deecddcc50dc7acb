// The entry of the thread that runs the other methods. Each gives the group of every member of the sample.
export { plainMedoids } from './plain-medoids.ts';
export { spectral } from './spectral.ts';
