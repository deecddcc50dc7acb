const asFloat = new Float32Array(1);
const asBits = new Int32Array(asFloat.buffer);
const BITS_OF_ONE = 0x3f800000;
const PER_BIT = Math.LN2 / 2 ** 23;

/**
 * The natural logarithm of a positive number, exact at powers of two and straight in between, so at most 0.06 low.
 * A ranker learns as well from it, and `Math.log` would be most of the cost of its features.
 */
export function roughLog(value: number): number {
  asFloat[0] = value;
  return (asBits[0] - BITS_OF_ONE) * PER_BIT;
}
