type NumberArray = Int32Array<ArrayBufferLike>;

/** A copy of plain data whose typed arrays lie in shared memory, so that passing it to a thread copies none of them. */
export function toShared<Data>(data: Data): Data {
  if (ArrayBuffer.isView(data)) {
    if (data.buffer instanceof SharedArrayBuffer) return data;
    const SameKind = data.constructor as new (buffer: SharedArrayBuffer) => NumberArray;
    const copy = new SameKind(new SharedArrayBuffer(data.byteLength));
    copy.set(data as unknown as NumberArray);
    return copy as Data;
  }
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, toShared(value)])) as Data;
}
