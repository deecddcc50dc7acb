import { Packr, RESET_BUFFER_MODE } from 'msgpackr';

/** Raise it with any change to what a task holds or gives, so that workers of two versions never share a run. */
export const TASK_VERSION = 2;

const MAGIC = [0x43, 0x56, 0x4e]; // CVN
const HEADER_BYTES = MAGIC.length + 1;

const packer = new Packr({ moreTypes: true, useRecords: false });

/** The version of a task or a result, or undefined if the bytes are neither. */
export function taskVersionOf(bytes: Uint8Array): number | undefined {
  return MAGIC.every((byte, at) => bytes[at] === byte) ? bytes[MAGIC.length] : undefined;
}

export function encode(content: unknown): Uint8Array {
  const body = packer.pack(content, RESET_BUFFER_MODE);
  // Memory of its own, which a thread can be handed, and which is not cleared first.
  const bytes = new Uint8Array(Buffer.allocUnsafeSlow(HEADER_BYTES + body.length).buffer);
  bytes.set([...MAGIC, TASK_VERSION]);
  bytes.set(body, HEADER_BYTES);
  return bytes;
}

export function decode<Content>(bytes: Uint8Array): Content {
  const version = taskVersionOf(bytes);
  if (version !== TASK_VERSION) {
    throw new Error(`This Convene reads tasks of version ${TASK_VERSION}; got ${version ?? 'something else'}.`);
  }
  return packer.unpack(bytes.subarray(HEADER_BYTES));
}
