// Finds the tables that could help with a trouble, in an area that is too large to be searched whole.
import { type Random, sum } from '@convene/core';
import { faultOf } from '@convene/grouping';
import type { Floor, FloorTable } from './floor.ts';

type Party = readonly number[];

/** Outweighs any distance. */
const OF_A_BREACH = 1e6;
const SPARING_TABLES = 4;

export class Helpers {
  constructor(
    private readonly floor: Floor,
    private readonly tables: readonly FloorTable[],
    /** One search looks at this many tables at most. */
    private readonly looks: number,
    private readonly random: Random,
  ) {}

  /** The tables that come nearest to admitting the party, and of those the most similar, best first. */
  forParty(party: Party, count: number, isTaken: (table: FloorTable) => boolean): FloorTable[] {
    const { rules, space } = this.floor.run;
    const ranked = this.sample(isTaken).map((table) => {
      const { members, sizes } = table;
      const joined = [...members, ...party];
      let key = joined.length > sizes.most ? OF_A_BREACH / 2 : 0;
      for (const rule of rules.constraints) key += OF_A_BREACH * rule.breach(joined, 0, members.length);
      let distance = 0;
      for (const member of members) distance += space.roughDistance(party[0], member);
      return { table, key: key + Math.min(OF_A_BREACH / 4, distance / members.length) };
    });
    return ranked
      .sort((a, b) => a.key - b.key)
      .slice(0, count)
      .map(({ table }) => table);
  }

  /** A few tables that can spare just whom a rule asks for, such as a second host. They may be unlike in all else. */
  sparingFor({ members, sizes }: FloorTable, isTaken: (table: FloorTable) => boolean): FloorTable[] {
    const { rules } = this.floor.run;
    const broken = rules.constraints.find((rule) => rule.breach(members, 0, 0) > 0);
    if (!broken) return [];
    const [breach, fault] = [broken.breach(members, 0, 0), faultOf(rules, sizes, members)];
    const canSpare = (donor: FloorTable): boolean =>
      donor.members.some((user) => {
        if (broken.breach([...members, user], 0, members.length) >= breach) return false;
        const rest = donor.members.filter((other) => other !== user);
        return broken.breach(rest, 0, 0) === 0 && faultOf(rules, sizes, [...members, user]) < fault;
      });
    const sparing: FloorTable[] = [];
    for (const table of this.sample(isTaken)) if (canSpare(table) && sparing.push(table) === SPARING_TABLES) break;
    return sparing;
  }

  private sample(isTaken: (table: FloorTable) => boolean): FloorTable[] {
    const { tables } = this;
    const first = this.random.below(tables.length);
    const sample: FloorTable[] = [];
    for (let turn = 0; turn < Math.min(this.looks, tables.length); turn++) {
      const table = tables[(first + turn) % tables.length];
      if (table.members.length > 0 && !isTaken(table)) sample.push(table);
    }
    return sample;
  }
}

export function peopleAt(tables: readonly FloorTable[]): number {
  return sum(tables.map(({ members }) => members.length));
}
