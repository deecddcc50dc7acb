// The entry of the thread that runs spectral clustering, whose library the solving threads should not have to load.
export { spectral } from './spectral.ts';
