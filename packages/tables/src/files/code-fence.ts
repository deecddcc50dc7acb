import { lookAt } from './plain-file.ts';
import type { TextFile } from './text-file.ts';
import type { Workspace } from './workspace.ts';

/** A fence within quotes is in somebody's answer, so the first choice passes over those. */
const FENCE = /"[^"]*"|^(?:\xef\xbb\xbf)? *(```\w*|~~~\w+) *$/gm;

/** Of a table that was copied from a chat, keeps only what stands between the fences, on the same lines. */
export async function unfenced(file: TextFile, workspace: Workspace): Promise<TextFile> {
  const { start: text, size } = file;
  if (size > text.length || !/```|~~~/.test(text)) return file;
  const fences = [...text.matchAll(FENCE)].filter(([, fence]) => fence);
  if (fences.length === 0) return file;
  const parts = [0, ...fences.map(({ index, 0: line }) => index + line.length)].map((from, at) =>
    text.slice(from, fences[at]?.index),
  );
  // A lone fence does not show on which side of it the table is, unless it names a language.
  const isLone = fences.length === 1 && fences[0][1] === '```';
  const kept = parts.map((part, at) => (isLone || at % 2 === 1 ? part : part.replace(/[^\r\n]/g, '')));
  return { ...file, ...lookAt(file.name, await workspace.store([Buffer.from(kept.join(''), 'latin1')])) };
}
