/** Where an array or a record lies in scratch memory. No address leaves this package. */
export type Address = number;

/** The exports of ../assembly, which describes each. */
export interface Kernels {
  clearRow(row: Address, user: number): void;
  addProducts(
    row: Address,
    stride: number,
    user: number,
    columns: Address,
    columnCount: number,
    negates: boolean,
  ): void;
  scaleRow(row: Address, user: number, top: number, scale: number): void;
  subtractRamp(row: Address, user: number, values: Address, atZero: number, change: number): void;
  barDisjoint(matrix: Address, size: number, stride: number, masks: Address): void;
  barOutside(matrix: Address, size: number, stride: number, lows: Address, highs: Address): void;
  subtractLogCurve(
    row: Address,
    stride: number,
    user: number,
    points: Address,
    atZero: number,
    perDoubling: number,
  ): void;
  finishRow(row: Address, stride: number, user: number, matrix: Address): void;
  mirror(matrix: Address, stride: number): void;
  findNearest(matrix: Address, size: number, stride: number, count: number, nearest: Address, work: Address): void;
  addWhereAlike(matrix: Address, size: number, stride: number, labels: Address, change: number, most: number): void;
  barBeyond(matrix: Address, size: number, stride: number, points: Address, limit: number): void;
  relax(
    lengths: Address,
    via: Address,
    prices: Address,
    costs: Address,
    stride: number,
    base: number,
    row: number,
  ): void;
  closestColumn(lengths: Address, room: Address, stride: number): number;
  seatingBytes(): number;
  startSeating(
    seating: Address,
    size: number,
    stride: number,
    groupCount: number,
    costs: Address,
    sums: Address,
    weights: Address,
    groupOf: Address,
    seatOf: Address,
    groupStart: Address,
    seats: Address,
    tied: Address,
    keys: Address,
    openings: Address,
  ): void;
  addField(seating: Address, shift: number, bits: number): void;
  lastTarget(seating: Address): number;
  lastPartner(seating: Address): number;
  swap(seating: Address, user: number, other: number): void;
  priceBestSwap(seating: Address, user: number, target: number, chance: number): number;
  priceExchange(seating: Address, leaving: Address, joining: Address, count: number): number;
  nextSwap(
    seating: Address,
    first: number,
    nearest: Address,
    nearestCount: number,
    chances: Address,
    thresholds: Address,
    temperature: number,
    blind: boolean,
  ): number;
}
