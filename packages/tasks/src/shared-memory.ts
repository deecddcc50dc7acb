type NumberArray = Int32Array<ArrayBufferLike>;

/** A copy of plain data in which `replace` has been applied to each value that is no plain object and no list. */
export function withLeaves<Data>(data: Data, replace: (leaf: unknown) => unknown): Data {
  if (Array.isArray(data)) return data.map((item) => withLeaves(item, replace)) as Data;
  if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return replace(data) as Data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, withLeaves(value, replace)])) as Data;
}

/** A copy of plain data whose typed arrays lie in shared memory, so that passing it to a thread copies none of them. */
export function toShared<Data>(data: Data): Data {
  return withLeaves(data, (leaf) => {
    if (!ArrayBuffer.isView(leaf) || leaf.buffer instanceof SharedArrayBuffer) return leaf;
    const SameKind = leaf.constructor as new (buffer: SharedArrayBuffer) => NumberArray;
    const copy = new SameKind(new SharedArrayBuffer(leaf.byteLength));
    copy.set(leaf as NumberArray);
    return copy;
  });
}
