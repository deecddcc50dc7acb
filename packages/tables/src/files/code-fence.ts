import { lookAt } from './plain-file.ts';
import type { TextFile } from './text-file.ts';
import type { Workspace } from './workspace.ts';

const FENCE = /^(?:\xef\xbb\xbf)? *(?:```|~~~)\w*\s*$/;
/** A later fence, or one after a quote, is in somebody's answer. */
const INTRODUCTION = /^(?:[^"\n]*\n){0,5}?(?:\xef\xbb\xbf)? *(?:```|~~~)\w*\r?\n/;

/** Of a table that was copied from a chat, keeps only what stands between the fences, on the same lines. */
export async function unfenced(file: TextFile, workspace: Workspace): Promise<TextFile> {
  if (file.size > file.start.length || !INTRODUCTION.test(file.start)) return file;
  let isInside = false;
  const lines = file.start.split('\n').map((line) => {
    if (!FENCE.test(line)) return isInside ? line : '';
    isInside = !isInside;
    return '';
  });
  return { ...file, ...(await lookAt(file.name, await workspace.store([Buffer.from(lines.join('\n'), 'latin1')]))) };
}
