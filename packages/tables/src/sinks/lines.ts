const PIECE_LENGTH = 1 << 16;

/** One line for each row, gathered into pieces that are large enough to write efficiently. */
export function* joinLines<Row>(rows: Iterable<Row>, toLine: (row: Row) => string): Iterable<string> {
  let piece = '';
  for (const row of rows) {
    piece += `${toLine(row)}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  if (piece) yield piece;
}
