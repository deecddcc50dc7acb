// Writes the library's type declarations to dist/types, as files that refer to each other by relative path.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';
import { globSync } from 'tinyglobby';

const FOLDER = 'dist/types';

export function writeDeclarations() {
  const require = createRequire(import.meta.url);
  const manifest = require.resolve('typescript/package.json');
  const tsc = join(dirname(manifest), require(manifest).bin.tsc);
  execFileSync(process.execPath, [tsc, '-p', 'packages/jobs/tsconfig.json'], { stdio: 'inherit' });

  for (const file of globSync(`${FOLDER}/**/*.d.ts`)) {
    const toPackage = (_, quote, name, folder) => {
      const entry = `${FOLDER}/packages/${name}/src${folder}/index`;
      if (!existsSync(`${entry}.d.ts`))
        throw new Error(`${file} refers to @convene/${name}, which has no declarations.`);
      return `${quote}./${posix.relative(posix.dirname(file), entry)}.js${quote}`;
    };
    const text = readFileSync(file, 'utf8')
      .replace(/(['"])(\.[^'"]*)\.ts\1/g, '$1$2.js$1')
      .replace(/(['"])@convene\/([\w-]+)([\w/-]*)\1/g, toPackage);
    writeFileSync(file, text);
  }
}
