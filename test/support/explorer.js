// Plain JavaScript, because the benchmark of the explorer uses it too.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { chromium } from 'playwright-core';
import { findProgram } from './find-program.js';
import { BIN } from './paths.js';

/** Runs a command line that ends in a running explorer, and returns once the data is loaded. */
export async function startCommand(command, args, options = {}) {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit').then(([status]) => status);
  const errors = text(child.stderr);
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return { url, stop: () => child.kill('SIGINT') && exited };
  }
  throw new Error(`The explorer ended with status ${await exited}: ${await errors}`);
}

/** Runs `convene explore` on a free port. */
export function startExplorer(args) {
  return startCommand(process.execPath, [BIN, 'explore', '--port', '0', ...args.map(String)]);
}

/** The browser that CONVENE_CHROMIUM names, or else the one on the PATH. */
export function launchChromium() {
  const executablePath = findProgram('chromium');
  if (!executablePath) throw new Error('Put chromium on the PATH, or name a Chromium or Chrome in CONVENE_CHROMIUM.');
  return chromium.launch({ executablePath });
}

/** Waits until the view has its heading, has nothing left to load, and has been painted. */
export async function settled(page) {
  await page.waitForFunction(
    () =>
      document.querySelector('h1, [role=alert]') &&
      !document.querySelector('.loading, .chart:empty, .map:not(:has(canvas))'),
  );
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
}
