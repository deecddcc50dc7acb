import { readFileSync } from 'node:fs';
import { builtFile } from '@convene/core';

import type { Address, Kernels } from './exports.ts';

// Node's types leave WebAssembly to the DOM library, which this code does not otherwise need.
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

const PAGE_BYTES = 65_536;
// 512 MiB of addresses, of which only the pages in use cost memory. Growing would invalidate every view.
const PAGES = 8192;
const CACHE_LINE_BYTES = 64;

let heap: ArrayBuffer;
/** Set by the first `withScratch`, so that a thread which solves nothing sets no addresses aside. */
export let simd: Kernels;

function start(): void {
  let memory: { buffer: ArrayBuffer };
  try {
    memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
  } catch (cause) {
    throw new Error(
      'Solving needs 10 GiB of addresses, though little memory, and was refused them. Raise "ulimit -v" to 16 GB or more.',
      { cause },
    );
  }
  const compiled = new WebAssembly.Module(readFileSync(builtFile('kernels.wasm')));
  simd = new WebAssembly.Instance(compiled, { env: { memory } }).exports;
  heap = memory.buffer;
}

// The first page holds the kernels' own constants.
let top = PAGE_BYTES;

/** Frees the scratch arrays that `work` makes. Whatever it returns must be a copy. */
export function withScratch<Result>(work: () => Result): Result {
  if (!simd) start();
  const before = top;
  try {
    return work();
  } finally {
    top = before;
  }
}

export function reserve(bytes: number): Address {
  const address = top;
  const end = top + Math.ceil(bytes / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
  if (end > PAGES * PAGE_BYTES)
    throw new Error(`A part needs more than ${(PAGES * PAGE_BYTES) / 2 ** 20} MiB to solve.`);
  top = end;
  return address;
}

export function scratchInts(length: number): Int32Array {
  return new Int32Array(heap, reserve(4 * length), length).fill(0);
}

export function scratchCopy(values: ArrayLike<number>): Int32Array {
  const copy = scratchInts(values.length);
  copy.set(values);
  return copy;
}

export function scratchShorts(length: number): Int16Array {
  return new Int16Array(heap, reserve(2 * length), length).fill(0);
}

export function scratchFloats(length: number): Float32Array {
  return new Float32Array(heap, reserve(4 * length), length).fill(0);
}

/** The length of a row that the kernels can take eight entries at a time. */
export function strideFor(length: number): number {
  return Math.ceil(length / 8) * 8;
}

/** Copies points, each x, y and z, to scratch memory as all x, then all y, then all z. */
export function pointsByAxis(points: ArrayLike<number>, stride: number): Address {
  const byAxis = scratchFloats(3 * stride);
  for (let point = 0; 3 * point < points.length; point++) {
    for (let axis = 0; axis < 3; axis++) byAxis[axis * stride + point] = points[3 * point + axis];
  }
  return byAxis.byteOffset;
}
