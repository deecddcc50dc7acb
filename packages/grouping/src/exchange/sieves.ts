import type { Seating } from '@convene/kernels';
import type { Constraint, Sieve } from '../rules/rule.ts';
import type { RuleSet } from '../rules/rule-set.ts';

interface Field {
  readonly sieve: Sieve;
  readonly shift: number;
  /** Set for a soft rule, which is open to anyone in a group that already breaks it. */
  readonly soft: Constraint | undefined;
}

/** Keeps a seating's keys and openings up to date, with a field for each sieve of the rules that there is room for. */
export class Sieves {
  private readonly fields: Field[] = [];
  private readonly members: number[] = [];
  private readonly openings: Int32Array;

  constructor(
    private readonly seating: Seating,
    rules: RuleSet,
  ) {
    const { size } = seating.costs;
    this.openings = new Int32Array(size);
    for (const rule of rules.allConstraints) {
      const { sieve } = rule.shortcuts;
      const shift = sieve && seating.addField(sieve.bits);
      if (!sieve || shift === undefined) continue;
      this.fields.push({ sieve, shift, soft: rules.softConstraints.includes(rule) ? rule : undefined });
      for (let user = 0; user < size; user++) seating.keys[user] |= sieve.keyOf(user) << shift;
    }
    for (let group = 0; group < seating.groupCount; group++) this.update(group);
  }

  update(group: number): void {
    if (this.fields.length === 0) return;
    const { members, openings } = this;
    const { groups, openings: packed } = this.seating;
    const first = groups.start[group];
    const count = groups.start[group + 1] - first;
    if (members.length !== count) members.length = count;
    for (let seat = 0; seat < count; seat++) {
      members[seat] = groups.items[first + seat];
      packed[members[seat]] = 0;
    }
    for (const { sieve, shift, soft } of this.fields) {
      if (soft && soft.breach(members, 0, 0) > 0) openings.fill(-1, 0, count);
      else sieve.open(members, openings);
      const mask = (1 << sieve.bits) - 1;
      for (let seat = 0; seat < count; seat++) packed[members[seat]] |= (openings[seat] & mask) << shift;
    }
  }
}
