import { type Lists, listCount, loadOnUse } from '@convene/core';

// The largest eigenvalue is the first that the Lanczos method finds. 32 steps give it to about four digits.
const LANCZOS_STEPS = 32;

const EXHAUSTED = 1e-9;

/** Of the symmetric matrix with these numbers on its diagonal and next to it. */
function largestOfTridiagonal(diagonal: number[], beside: number[]): number {
  const { EigenvalueDecomposition, Matrix } = loadOnUse<typeof import('ml-matrix')>('ml-matrix');
  const matrix = Matrix.diag(diagonal);
  for (let row = 1; row < diagonal.length; row++)
    matrix.set(row, row - 1, beside[row - 1]).set(row - 1, row, beside[row - 1]);
  return Math.max(...new EigenvalueDecomposition(matrix, { assumeSymmetric: true }).realEigenvalues);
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
  return largestOfTridiagonal(diagonal, beside);
}
