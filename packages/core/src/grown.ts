type Numbers = Int8Array | Uint8Array | Int32Array | Float32Array | Float64Array;

/** The same array if it has room for `length` items, or else a copy that is at least twice as long. */
export function grown<List extends Numbers>(list: List, length: number): List {
  if (length <= list.length) return list;
  const longer = new (list.constructor as new (length: number) => List)(Math.max(length, 2 * list.length));
  longer.set(list);
  return longer;
}
