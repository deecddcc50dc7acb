import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** A CommonJS library, for code that cannot await. Runs and threads that never need it do not pay for loading it. */
export function loadOnUse<Library>(name: string): Library {
  return require(name);
}
