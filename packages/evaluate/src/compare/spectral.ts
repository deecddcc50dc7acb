import type { LinkList } from '@convene/pipeline';
import { EigenvalueDecomposition, Matrix, SingularValueDecomposition } from 'ml-matrix';

/** Each vertex as a point: its entries in the leading eigenvectors of the random walk (Shi and Malik, 2000). */
function embed({ vertexWeights, first, second, weights }: LinkList, dimensions: number): Matrix {
  const size = vertexWeights.length;
  const affinity = new Matrix(size, size);
  for (let edge = 0; edge < first.length; edge++) {
    const total = affinity.get(first[edge], second[edge]) + weights[edge];
    affinity.set(first[edge], second[edge], total).set(second[edge], first[edge], total);
  }
  const scales = affinity.sum('row').map((degree) => 1 / Math.sqrt(degree || 1));
  affinity.mulRowVector(scales).mulColumnVector(scales);
  // For a symmetric matrix, the eigenvalues come in rising order.
  const { eigenvectorMatrix } = new EigenvalueDecomposition(affinity, { assumeSymmetric: true });
  return eigenvectorMatrix.subMatrix(0, size - 1, size - dimensions, size - 1).mulColumnVector(scales);
}

/** As many rows as there are columns, each the furthest from the span of those before it: the pivots of a QR. */
function pivotRows(points: Matrix): number[] {
  let rest = points.clone();
  return Array.from({ length: points.columns }, () => {
    const squares = Matrix.mul(rest, rest).sum('row');
    const pivot = squares.indexOf(Math.max(...squares));
    const direction = rest.getRowVector(pivot).div(Math.sqrt(squares[pivot]));
    rest = rest.sub(rest.mmul(direction.transpose()).mmul(direction));
    return pivot;
  });
}

/**
 * Spectral clustering of a graph into at most `count` groups of any size. The points are turned so that each pivot
 * lies along an axis, and each joins its nearest axis (Damle, Minden and Ying, 2019), which needs no random start.
 */
export function spectral({ links, count }: { links: LinkList; count: number }): Int32Array {
  const points = embed(links, count);
  const pivots = new SingularValueDecomposition(points.subMatrixRow(pivotRows(points)).transpose());
  const turned = points.mmul(pivots.leftSingularVectors.mmul(pivots.rightSingularVectors.transpose())).abs();
  return Int32Array.from({ length: turned.rows }, (_, vertex) => turned.maxRowIndex(vertex)[1]);
}
