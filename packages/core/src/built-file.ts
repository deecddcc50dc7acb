import { fileURLToPath } from 'node:url';

// The bundle is flat, so any of its chunks lies beside the file. Unit tests run from source, and look in dist/.
const FOLDER = import.meta.url.endsWith('.ts') ? '../../../dist/' : './';

/** The path of something that the build puts in dist/: a thread's entry, the SIMD kernels or the web page. */
export function builtFile(name: string): string {
  return fileURLToPath(new URL(FOLDER + name, import.meta.url));
}
