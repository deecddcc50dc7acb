// Sees to what is left when the free seats are gone, by moving as few people as can be.
import { sum } from '@convene/core';
import { LOSS } from '@convene/grouping';
import { type Floor, type FloorPart, type FloorTable, peopleIn } from './floor.ts';
import { Helpers, peopleAt } from './helpers.ts';

type Party = readonly number[];

/** A table that breaks a rule or is short, or a party with no seat. */
type Trouble = FloorTable | Party;

/** For each pass, the people in a part for each of its troubles. What a pass leaves gets more help in the next. */
const PEOPLE_PER_TROUBLE = [100, 400, 1200];
const LEAST_PEOPLE = 600;
const MOST_PEOPLE = 2400;
const LEAST_TABLES = 6;
/** All searches for helpers in one pass look at about this many tables, and at some more for each user. */
const LOOKS = 150_000;
const LOOKS_PER_USER = 2;
const LEAST_LOOKS = 100;
/** So many of a table's parties look for another. */
const MOST_SEEKERS = 6;

const isTable = (trouble: Trouble): trouble is FloorTable => 'sizes' in trouble;

class Pass {
  readonly parts: (FloorPart & { readonly area: number; readonly isWhole: boolean })[] = [];
  private readonly taken = new Set<FloorTable>();

  constructor(
    private readonly floor: Floor,
    private readonly pass: number,
    private readonly looks: number,
  ) {}

  add(area: number, troubles: readonly Trouble[]): void {
    const { floor } = this;
    const tables = floor.tables[area];
    const least = Math.max(LEAST_PEOPLE, LEAST_TABLES * floor.run.groupSize);
    const most = Math.max(MOST_PEOPLE, least);
    const people = floor.areas[area].members.length;
    const wanted = Math.min(people, Math.max(least, troubles.length * PEOPLE_PER_TROUBLE[this.pass]));
    if (people <= Math.min(most, 2 * wanted)) {
      const standing = troubles.flatMap((trouble) => (isTable(trouble) ? [] : trouble));
      this.close({ area, isWhole: true, tables: [...tables], standing });
      return;
    }
    const count = Math.min(troubles.length, Math.ceil(wanted / most));
    const random = floor.run.randomFor(`helpers-${this.pass}`, troubles.length);
    const shares = Array.from({ length: count }, (): Trouble[] => []);
    for (const [at, trouble] of random.shuffle([...troubles]).entries()) shares[at % count].push(trouble);
    // Each part takes its own troubles first, so that no other takes them as helpers.
    const cores = shares.map((own) => ({
      area,
      isWhole: false,
      tables: this.take(own.filter(isTable)),
      standing: own.flatMap((trouble) => (isTable(trouble) ? [] : trouble)),
    }));
    const helpers = new Helpers(floor, tables, this.looks, random);
    for (const core of cores) {
      this.widen(core, helpers, Math.min(most, wanted / count));
      this.close(core);
    }
  }

  private take(tables: readonly (FloorTable | undefined)[]): FloorTable[] {
    return tables.filter((table): table is FloorTable => !!table && !this.taken.has(table) && !!this.taken.add(table));
  }

  private widen({ tables, standing }: FloorPart, helpers: Helpers, people: number): void {
    const { run, byLabel, earlier, pinnedTo, areaOf } = this.floor;
    const isTaken = (table: FloorTable): boolean => this.taken.has(table);
    const troubled = [...tables];
    const seekers = [
      ...run.rules.partiesAmong(standing),
      ...troubled.flatMap(({ members }) => run.rules.partiesAmong(members).slice(0, MOST_SEEKERS)),
    ];
    const own = standing.flatMap((user) =>
      [earlier.groupOf[user], pinnedTo[user]]
        .map((label) => byLabel.get(label))
        .filter((table) => table?.area === areaOf[user]),
    );
    tables.push(...this.take(own));
    for (const table of troubled) tables.push(...this.take(helpers.sparingFor(table, isTaken)));
    let room = people - standing.length - peopleAt(tables);
    const each = Math.ceil(room / run.groupSize / seekers.length);
    for (const party of seekers) {
      if (room <= 0) return;
      const found = this.take(helpers.forParty(party, each, isTaken));
      tables.push(...found);
      room -= peopleAt(found);
    }
  }

  /** Adds the empty tables that the part could need. */
  private close(part: Pass['parts'][number]): void {
    const { run, stock } = this.floor;
    const loose = part.standing.length + peopleAt(part.tables.filter((table) => this.floor.isTroubled(table)));
    for (let spare = Math.ceil((2 * loose) / run.groupSize) + 1; spare > 0; spare--) {
      const sizes = stock.take(part.area);
      if (sizes) part.tables.push({ area: part.area, label: -1, sizes, members: [] });
    }
    if (part.tables.length > 0) this.parts.push(part);
  }
}

function troublesOf(floor: Floor, area: number, standing: readonly number[], isFirst: boolean): Trouble[] {
  const parties = floor.run.rules
    .partiesAmong(standing)
    .filter(([user]) => isFirst || floor.worthOf(user) >= LOSS.leftOut);
  return [...floor.tables[area].filter((table) => floor.isTroubled(table)), ...parties];
}

async function solve(floor: Floor, name: string, parts: Pass['parts']): Promise<void> {
  const known = new Set(
    parts
      .map(({ area }) => area)
      .filter((area, at, all) => area !== all[at - 1])
      .flatMap((area) => floor.tables[area]),
  );
  await floor.run.perform({
    name,
    step: 'amend',
    pieces: parts,
    usersIn: (part) => peopleIn(part).length,
    inputOf: (part, seed) => floor.inputFor(part, seed, true),
    accept: (part, seating) => floor.accept(part, seating),
  });
  // In the parts' order and not that of their arrival, which would differ from run to run.
  for (const table of parts.flatMap(({ tables }) => tables).filter((table) => !known.has(table))) {
    if (table.members.length > 0) floor.add(table);
    else floor.stock.giveBack(table.sizes);
  }
}

/** Afterwards no table breaks a rule. `name` is unique within the run. */
export async function mendTables(floor: Floor, name: string, among = [...floor.areas.keys()]): Promise<void> {
  const { run, earlier } = floor;
  let areas = among;
  for (const pass of PEOPLE_PER_TROUBLE.keys()) {
    const standing = floor.standing();
    const troubled = areas
      .map((area) => ({ area, troubles: troublesOf(floor, area, standing[area], pass === 0) }))
      .filter(({ area, troubles }) => {
        // A small area is searched whole if anyone has moved so far, as there may be a way with fewer moves.
        const { members } = floor.areas[area];
        const hasMoved = (user: number): boolean => earlier.groupOf[user] >= 0 && !floor.isAtHome(user);
        return troubles.length > 0 || (pass === 0 && members.length <= LEAST_PEOPLE && members.some(hasMoved));
      });
    const seekers = sum(troubled.flatMap(({ troubles }) => troubles.map((one) => (isTable(one) ? MOST_SEEKERS : 1))));
    const looks = Math.max(LEAST_LOOKS, (LOOKS + LOOKS_PER_USER * run.problem.users.length) / seekers);
    const gathered = new Pass(floor, pass, looks);
    for (const { area, troubles } of troubled) gathered.add(area, troubles);
    await solve(floor, `${name}-${pass + 1}`, gathered.parts);
    const isLast = pass === PEOPLE_PER_TROUBLE.length - 1;
    const unfinished = new Set(gathered.parts.filter(({ isWhole }) => !isWhole && !isLast).map(({ area }) => area));
    for (const { area } of troubled.filter(({ area }) => !unfinished.has(area)))
      for (const table of floor.tables[area]) if (floor.isFaulty(table)) floor.seat(table, []);
    areas = [...unfinished];
  }
}
