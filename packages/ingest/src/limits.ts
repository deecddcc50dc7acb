/** A cell that Convene interprets. Extra columns are bound only by the line. */
export const MAX_CELL_BYTES = 4096;
export const MAX_CATEGORY_DEPTH = 64;
