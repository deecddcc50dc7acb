/** Scrambles 32 bits, so that near inputs give unrelated outputs. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

const GOLDEN_STEP = 0x9e3779b9 | 0;

/** A seed for one piece of work, so that its random numbers do not depend on who runs it, or when. */
export function deriveSeed(seed: number, ...path: number[]): number {
  return path.reduce((state, step) => scramble((state + GOLDEN_STEP) ^ scramble(step + 1)), scramble(seed));
}

/** The seed of one named use of chance. Two uses that shared a stream would agree where they should be unrelated. */
export function seedFor(seed: number, use: string, index = 0): number {
  return deriveSeed(seed, ...Buffer.from(use), index);
}

/** SplitMix32. It is small enough for V8 to inline into the hot loops that draw from it. */
export class Random {
  // In a typed array, because a field would be boxed on builds of V8 whose small integers have 31 bits.
  private readonly state = new Int32Array(1);

  /** The stream of one named use of chance. A seed that a user gives always goes through this, or through `seedFor`. */
  static for(seed: number, use: string, index = 0): Random {
    return new Random(seedFor(seed, use, index));
  }

  constructor(seed: number) {
    this.state[0] = scramble(seed);
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const next = (this.state[0] + GOLDEN_STEP) | 0;
    this.state[0] = next;
    return scramble(next);
  }

  fill(bits: Int32Array): void {
    const first = this.bits();
    for (let at = 0; at < bits.length; at++) bits[at] = scramble((first + Math.imul(at, GOLDEN_STEP)) | 0);
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    return (this.bits() >>> 1) / 2 ** 31;
  }

  /** A whole number from 0 up to but not including `limit`. */
  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  /** Shuffles in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List {
    for (let last = list.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = list[last];
      list[last] = list[other];
      list[other] = held;
    }
    return list;
  }
}
