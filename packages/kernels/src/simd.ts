import { readFileSync } from 'node:fs';
import { builtFile } from '@convene/core';

/** The `byteOffset` of an array from `scratchInts`, `scratchShorts` or `scratchFloats`. */
type Address = number;

/** The exports of ../assembly, which describes each. */
interface Kernels {
  fillDistances(
    matrix: Address,
    size: number,
    stride: number,
    columns: Address,
    columnCount: number,
    points: Address,
    products: Address,
    unit: number,
    productScale: number,
    nearness: number,
    falloff: number,
  ): void;
  findNearest(matrix: Address, size: number, stride: number, count: number, nearest: Address, work: Address): void;
  addWhereAlike(matrix: Address, size: number, stride: number, labels: Address, change: number, barred: number): void;
  barBeyond(matrix: Address, size: number, stride: number, points: Address, limit: number, barred: number): void;
  addRow(sums: Address, row: Address, stride: number): void;
  exchangeRows(first: Address, second: Address, leaving: Address, joining: Address, stride: number): void;
  relax(
    lengths: Address,
    via: Address,
    prices: Address,
    costs: Address,
    stride: number,
    base: number,
    row: number,
  ): void;
  priceSwap(seating: Address, user: number, target: number, chance: number): number;
  nextSwap(
    seating: Address,
    first: number,
    nearest: Address,
    nearestCount: number,
    chances: Address,
    luck: Address,
    temperature: number,
    blind: boolean,
  ): number;
  closestColumn(lengths: Address, room: Address, stride: number): number;
}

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

function reserve(bytes: number): Address {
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
