import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { ROOT, scratchFolder } from './support/convene.ts';

const folder = scratchFolder();
// What pnpm tells its scripts would make npm behave as if it ran in the workspace.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|NODE_PATH$)/.test(name) || /^npm_config_(registry|cache)$/.test(name),
  ),
);
const run = (command, args, cwd = folder) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const INSTALLED = join(folder, 'node_modules/.bin/convene');

/** The code blocks of a page in one language. */
function blocksIn(page, language) {
  const fence = new RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)^\`\`\``, 'gm');
  return Array.from(readFileSync(join(ROOT, page), 'utf8').matchAll(fence), ([, code]) => code);
}

/** Starts a service, and hands `use` the first address that it prints. */
async function whileServing(args, use) {
  const child = spawn(INSTALLED, args, { cwd: folder, env });
  try {
    const address = await new Promise((resolve, reject) => {
      let printed = '';
      const listen = (chunk) => {
        printed += chunk;
        const found = /http:\/\/127\.0\.0\.1:\d+/.exec(printed);
        if (found) resolve(found[0]);
      };
      child.stdout.on('data', listen);
      child.stderr.on('data', listen);
      child.on('exit', () => reject(new Error(printed)));
    });
    await use(address);
  } finally {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  }
}

describe('the packed tarball, installed in an empty folder', () => {
  beforeAll(() => {
    // The build that `prepare` would repeat is the one under test, and other tests are using it.
    const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    const source = join(folder, 'source');
    for (const name of [...manifest.files, 'README.md', 'LICENSE'])
      cpSync(join(ROOT, name), join(source, name), { recursive: true });
    writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
    const tarball = run('npm', ['pack', '--silent', source]).trim();
    writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
    run('npm', ['install', '--prefer-offline', '--no-audit', `./${tarball}`]);
    run(INSTALLED, ['demo', '--population', '300']);
  }, 240_000);

  it("runs the README's commands", () => {
    const examples = blocksIn('README.md', 'sh').filter((code) => code.startsWith('cd convene-demo'));
    expect(examples).toHaveLength(1);
    run('sh', ['-ec', `PATH="$PWD/node_modules/.bin:$PATH"\n${examples[0]}`]);
    expect(readFileSync(join(folder, 'convene-demo/places.csv'), 'utf8')).toMatch(/^user,rank,venue,score.*\nu\d+,1,/);
  });

  it.each([
    ['README.md', /^75 groups/],
    ['docs/reference.md', /^ace bdf/],
  ])('runs the library example of %s, which checks against its types', (page, printed) => {
    const [code] = blocksIn(page, 'js');
    writeFileSync(join(folder, 'example.js'), code);
    expect(run(process.execPath, ['example.js'])).toMatch(printed);

    const misuse =
      "// @ts-expect-error: a size is a number\nvoid import('convene').then((convene) => convene.group({ size: 'six' }));";
    writeFileSync(join(folder, 'typed.ts'), `${code}\n${misuse}`);
    const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2022', types: [] };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['typed.ts'] }));
    expect(run(join(ROOT, 'node_modules/.bin/tsc'), ['-p', '.'])).toBe('');
  });

  it('serves the explorer with its page', async () => {
    await whileServing(['explore', 'convene-demo/checkins.csv', '--port', '0'], async (address) => {
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
      expect((await fetch(new URL(script, address))).status).toBe(200);
    });
  });

  it('starts a worker', async () => {
    await whileServing(['worker', '--port', '0', '--redis', 'redis://127.0.0.1:1'], async (address) => {
      expect(await (await fetch(`${address}/metrics`)).text()).toContain('convene_worker_threads');
    });
  });
});
