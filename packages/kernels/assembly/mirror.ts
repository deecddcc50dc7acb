import { Shorts } from './arrays';

function lowHalves(a: v128, b: v128): v128 {
  return i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function highHalves(a: v128, b: v128): v128 {
  return i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** Interleaves eight rows with each other. Three such passes transpose them. */
function interleave(from: Shorts, fromStride: i32, to: Shorts, toStride: i32): void {
  for (let row = 0; row < 4; row++) {
    const upper = from.eight(row * fromStride);
    const lower = from.eight((row + 4) * fromStride);
    to.setEight(2 * row * toStride, lowHalves(upper, lower));
    to.setEight((2 * row + 1) * toStride, highHalves(upper, lower));
  }
}

/** Copies the blocks below the diagonal of a square matrix to those above it. */
export function mirror(matrix: Shorts, stride: i32): void {
  const first = changetype<Shorts>(memory.data(256, 16));
  const second = first.from(64);
  for (let row = 8; row < stride; row += 8) {
    for (let column = 0; column < row; column += 8) {
      inline.always(interleave(matrix.from(row * stride + column), stride, first, 8));
      inline.always(interleave(first, 8, second, 8));
      inline.always(interleave(second, 8, matrix.from(column * stride + row), stride));
    }
  }
}
