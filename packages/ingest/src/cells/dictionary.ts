import { grown } from '@convene/core';
import { Cells } from '@convene/tables';

/** MurmurHash3 of a cell, except that it is never 0. */
export function hashCell({ view, bytes, start, end }: Cells, row: number): number {
  const to = end[row];
  let at = start[row];
  let hash = to - at;
  for (; at + 4 <= to; at += 4) hash = mix(hash, view.getInt32(at, true));
  let tail = 0;
  for (; at < to; at++) tail = (tail << 8) | bytes[at];
  hash = mix(hash, tail);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16) || 1;
}

function mix(hash: number, word: number): number {
  const spread = Math.imul(word, 0xcc9e2d51);
  const mixed = hash ^ Math.imul((spread << 15) | (spread >>> 17), 0x1b873593);
  return (Math.imul((mixed << 13) | (mixed >>> 19), 5) + 0xe6546b64) | 0;
}

/** A dictionary as plain data. */
export interface DictionaryData {
  readonly size: number;
  readonly slots: Int32Array;
  readonly start: Int32Array;
  readonly bytes: Uint8Array;
}

/** Numbers distinct cells in the order in which they are met, without making a string of any. */
export class Dictionary {
  size = 0;
  private latest = -1;
  /** Open addressing: each slot is a hash, or 0, and then its entry's number. */
  private slots = new Int32Array(2 * 1024);
  private start = new Int32Array(1024);
  private bytes = new Uint8Array(1 << 14);
  private view = new DataView(this.bytes.buffer);

  /** It shares the data's memory, so nothing may be added to it. */
  static from(data: DictionaryData): Dictionary {
    const { buffer, byteOffset, length } = data.bytes;
    return Object.assign(new Dictionary(), data, { view: new DataView(buffer, byteOffset, length) });
  }

  data(): DictionaryData {
    const { size, slots, start, bytes } = this;
    return { size, slots, start, bytes };
  }

  /** Every entry, as the row of its number. */
  cells(): Cells {
    const { size, start, bytes } = this;
    return new Cells(Buffer.from(bytes.buffer), start.slice(0, size), start.slice(1, size + 1));
  }

  /** The cell's number, or -1 if it has none. */
  find(cells: Cells, row: number): number {
    const slot = this.slotOf(cells, row, hashCell(cells, row));
    return this.slots[slot] === 0 ? -1 : this.slots[slot + 1];
  }

  /** The cell's number. A new cell gets `size`. */
  add(cells: Cells, row: number): number {
    // Exports often have a user's rows one after another.
    if (this.latest >= 0 && this.equals(this.latest, cells, row)) return this.latest;
    const hash = hashCell(cells, row);
    const slot = this.slotOf(cells, row, hash);
    this.latest = this.slots[slot] === 0 ? this.insert(cells, row, hash, slot) : this.slots[slot + 1];
    return this.latest;
  }

  texts(): string[] {
    const { start } = this;
    const bytes = Buffer.from(this.bytes.buffer);
    return Array.from({ length: this.size }, (_, entry) => bytes.toString('utf8', start[entry], start[entry + 1]));
  }

  private slotOf(cells: Cells, row: number, hash: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let slot = (hash << 1) & mask;
    while (slots[slot] !== 0 && !(slots[slot] === hash && this.equals(slots[slot + 1], cells, row))) {
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  private equals(entry: number, cells: Cells, row: number): boolean {
    const to = cells.end[row];
    let at = cells.start[row];
    let own = this.start[entry];
    if (this.start[entry + 1] - own !== to - at) return false;
    for (; at + 4 <= to; at += 4, own += 4) {
      if (cells.view.getInt32(at, true) !== this.view.getInt32(own, true)) return false;
    }
    for (; at < to; at++, own++) if (cells.bytes[at] !== this.bytes[own]) return false;
    return true;
  }

  private insert(cells: Cells, row: number, hash: number, slot: number): number {
    const entry = this.size++;
    let own = this.start[entry];
    if (own + cells.length(row) > this.bytes.length) {
      this.bytes = grown(this.bytes, own + cells.length(row));
      this.view = new DataView(this.bytes.buffer);
    }
    for (let at = cells.start[row]; at < cells.end[row]; at++) this.bytes[own++] = cells.bytes[at];
    this.start = grown(this.start, entry + 2);
    this.start[entry + 1] = own;
    this.slots[slot] = hash;
    this.slots[slot + 1] = entry;
    if (4 * this.size > this.slots.length) this.doubleSlots();
    return entry;
  }

  private doubleSlots(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}

/** The entries from `from` up to `to`, in the sorted order of their texts, which are distinct. */
export function sortedEntries(texts: readonly string[], from = 0, to = texts.length): number[] {
  return Array.from({ length: to - from }, (_, at) => from + at).sort((a, b) => (texts[a] < texts[b] ? -1 : 1));
}

/** Turns a list of entries into each entry's place in that list. */
export function placesOf(order: readonly number[]): Int32Array {
  const places = new Int32Array(order.length);
  for (let place = 0; place < order.length; place++) places[order[place]] = place;
  return places;
}
