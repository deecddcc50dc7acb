// Both the kernels and their callers import these, so this file must stay valid AssemblyScript.

/** A cost that rules a pair out of an assignment: the largest 16-bit number. */
export const FORBIDDEN = 32767;
/** The cost of a pair that a hard rule refuses. */
export const BARRED = FORBIDDEN - 1;
/** The length of a path that has not been found. */
export const UNREACHED = 0x7fffffff;
/** The price of a swap where there is none to make. */
export const NO_SWAP = 0x7fffffff;
/** A pair's weight is a whole number with this many binary places, enough to tell groups of 999 and 1,000 apart. */
export const WEIGHT_BITS = 24;
/** A price is a weighted sum of costs less this many binary places, so that it fits 32 bits. */
export const PRICE_SHIFT = 12;
/** How many thresholds the annealing draws from. */
export const THRESHOLD_COUNT = 4096;
