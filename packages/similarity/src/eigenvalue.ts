import { type Lists, listCount } from '@convene/core';

// The largest eigenvalue is the first that the Lanczos method finds. 32 steps give it to about four digits.
const LANCZOS_STEPS = 32;
const BISECTIONS = 60;
const EXHAUSTED = 1e-9;

/** Whether a symmetric tridiagonal matrix has an eigenvalue above `bound`, by the signs of its Sturm sequence. */
function hasEigenvalueAbove(diagonal: number[], beside: number[], bound: number): boolean {
  let pivot = 1;
  for (let row = 0; row < diagonal.length; row++) {
    pivot = bound - diagonal[row] - (row > 0 ? beside[row - 1] ** 2 / pivot : 0);
    if (pivot <= 0) return true;
  }
  return false;
}

/** λmax of a graph's adjacency matrix, or 0 if it has no edges. */
export function largestEigenvalue(graph: Lists): number {
  const { start, items } = graph;
  if (items.length === 0) return 0;
  const size = listCount(graph);
  let current = new Float64Array(size).fill(1 / Math.sqrt(size));
  let previous = new Float64Array(size);
  const diagonal: number[] = [];
  const beside: number[] = [];
  for (let length = 0; diagonal.length < LANCZOS_STEPS; ) {
    const next = previous;
    let along = 0;
    for (let vertex = 0; vertex < size; vertex++) {
      let sum = -length * previous[vertex];
      for (let at = start[vertex]; at < start[vertex + 1]; at++) sum += current[items[at]];
      next[vertex] = sum;
      along += sum * current[vertex];
    }
    let squares = 0;
    for (let vertex = 0; vertex < size; vertex++) {
      next[vertex] -= along * current[vertex];
      squares += next[vertex] * next[vertex];
    }
    length = Math.sqrt(squares);
    diagonal.push(along);
    beside.push(length);
    if (length < EXHAUSTED) break;
    for (let vertex = 0; vertex < size; vertex++) next[vertex] /= length;
    previous = current;
    current = next;
  }
  let low = 0;
  let high = size;
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (hasEigenvalueAbove(diagonal, beside, middle)) low = middle;
    else high = middle;
  }
  return high;
}
