import { DisjointSets, type Lists, listCount, listLength } from '@convene/core';
import { usersByLabel } from './labels.ts';
import type { Constraint, Separation, Shortcuts, Sieve } from './rule.ts';

// In a mask, all tags from the last on share one bit. They are the rarest, so a mask seldom misleads.
const MASK_BITS = 31;
const SIEVE_BITS = 10;

function fold(mask: number, bits: number): number {
  const last = 1 << (bits - 1);
  return (mask & (last - 1)) | (mask >>> (bits - 1) === 0 ? 0 : last);
}

/** Finds the tag that suits the most members of a group. Someone with no tags suits all of them, or none. */
export class CommonTag {
  private readonly masks: Int32Array;
  private readonly counts: Int32Array;

  constructor(
    private readonly tags: Lists,
    private readonly tagCount: number,
    private readonly blankSuitsAll: boolean,
  ) {
    const { start, items } = tags;
    this.counts = new Int32Array(tagCount);
    this.masks = new Int32Array(listCount(tags));
    for (let user = 0; user < this.masks.length; user++) {
      if (start[user] === start[user + 1] && blankSuitsAll) this.masks[user] = 2 ** MASK_BITS - 1;
      for (let at = start[user]; at < start[user + 1]; at++)
        this.masks[user] |= 1 << Math.min(items[at], MASK_BITS - 1);
    }
  }

  /** The first of the tags that the most members have, or -1 if none has any; and how many members it does not suit. */
  best(members: ArrayLike<number>): { tag: number; unsuited: number } {
    const { counts, tags } = this;
    const { start, items } = tags;
    let tag = -1;
    let most = 0;
    let blanks = 0;
    for (let seat = 0; seat < members.length; seat++) {
      const user = members[seat];
      if (start[user] === start[user + 1]) blanks++;
      for (let at = start[user]; at < start[user + 1]; at++) {
        const count = ++counts[items[at]];
        if (count < most || (count === most && items[at] > tag)) continue;
        most = count;
        tag = items[at];
      }
    }
    for (let seat = 0; seat < members.length; seat++) {
      for (let at = start[members[seat]]; at < start[members[seat] + 1]; at++) counts[items[at]] = 0;
    }
    return { tag, unsuited: members.length - most - (this.blankSuitsAll ? blanks : 0) };
  }

  readonly breach: Constraint['breach'] = (members) => {
    let lackedByNone = 2 ** (MASK_BITS - 1) - 1;
    let lackedByOne = 0;
    for (let seat = 0; seat < members.length; seat++) {
      const mask = this.masks[members[seat]];
      lackedByOne = (lackedByOne & mask) | (lackedByNone & ~mask);
      lackedByNone &= mask;
    }
    if (lackedByNone !== 0) return 0;
    return lackedByOne !== 0 && this.tagCount < MASK_BITS ? 1 : this.best(members).unsuited;
  };

  shortcuts(): Shortcuts {
    const { masks } = this;
    return {
      bar: (costs) => costs.barDisjoint(masks),
      shareOfLimit: (user, other) => ((masks[user] & masks[other]) === 0 ? 1 : 0),
      separate: (users) => this.separate(users),
      sieve: this.sieve(),
    };
  }

  /** Tags that nobody bridges. Someone who suits all could join any side, so then there is one set. */
  private separate(users: Int32Array): Separation {
    const { start, items } = this.tags;
    if (users.some((user) => listLength(this.tags, user) === 0)) return { sets: [users] };
    const linked = new DisjointSets(this.tagCount);
    for (const user of users)
      for (let at = start[user] + 1; at < start[user + 1]; at++) linked.join(items[at - 1], items[at]);
    const sets = usersByLabel(users.map((user) => linked.find(items[start[user]])));
    return { sets: Array.from(sets.values(), (set) => Int32Array.from(set, (at) => users[at])) };
  }

  private sieve(): Sieve {
    const bits = Math.max(1, Math.min(SIEVE_BITS, this.tagCount));
    const keyOf = (user: number): number => fold(this.masks[user], bits);
    return {
      bits,
      keyOf,
      open(members, openings) {
        let lackedByNone = -1;
        let lackedByOne = 0;
        for (let seat = 0; seat < members.length; seat++) {
          const key = keyOf(members[seat]);
          lackedByOne = (lackedByOne & key) | (lackedByNone & ~key);
          lackedByNone &= key;
        }
        for (let seat = 0; seat < members.length; seat++)
          openings[seat] = lackedByNone | (lackedByOne & ~keyOf(members[seat]));
      },
    };
  }
}
