import { faultOf, LOSS, shortfallOf, type Table, type TableSizes } from '@convene/grouping';
import { amendingPatienceFor } from '../effort.ts';
import type { Area } from '../plan/areas.ts';
import { areaOfEach, floatersIn, rivalsAmong } from '../plan/separate.ts';
import type { EarlierRun } from '../problem.ts';
import type { Run } from '../run.ts';
import type { StepInput } from '../tasks/part-steps.ts';
import { type Claims, claimsOf } from './claims.ts';
import { TableStock } from './table-sizes.ts';

type Users = readonly number[];

export interface FloorTable {
  readonly area: number;
  /** That of the earlier group whose table it is, or -1. */
  readonly label: number;
  readonly sizes: TableSizes;
  members: Users;
}

/** Some tables, and some people who have no seat, to be solved together. */
export interface FloorPart {
  readonly tables: FloorTable[];
  readonly standing: number[];
}

export function peopleIn({ tables, standing }: FloorPart): number[] {
  return [...tables.flatMap(({ members }) => members), ...standing];
}

/** The tables of a run that keeps its groups, while they are amended. */
export class Floor {
  /** By area. A table of the earlier run stays listed when it is empty. */
  readonly tables: FloorTable[][];
  readonly tableOf: (FloorTable | undefined)[];
  readonly areaOf: Int32Array;
  readonly stock: TableStock;
  readonly byLabel = new Map<number, FloorTable>();
  /** By user: the label of the earlier group that a pin sends them to, or -1. */
  readonly pinnedTo: Int32Array;
  /** Sets of several areas, the largest first, between which the same people float. */
  readonly rivals: number[][];
  private readonly floats: ReadonlySet<number>;
  private readonly claims: Claims;

  constructor(
    /** It is replaced when soft parties are let go. */
    public run: Run,
    readonly areas: readonly Area[],
    readonly earlier: EarlierRun,
  ) {
    const { size } = run.space;
    this.tables = areas.map(() => []);
    this.tableOf = new Array(size);
    this.areaOf = areaOfEach(areas, size);
    const indexOf = new Map(areas.map((area, at) => [area, at]));
    const shared = rivalsAmong(areas).filter(({ length }) => length > 1);
    this.floats = floatersIn(shared.flat());
    this.rivals = shared.map((own) =>
      own.toSorted((a, b) => b.members.length - a.members.length).map((area) => indexOf.get(area) as number),
    );
    this.stock = new TableStock(run, areas, earlier);
    this.claims = claimsOf(run, areas, earlier);
    this.pinnedTo = new Int32Array(size);
    this.readPins();
  }

  readPins(): void {
    const { pins, users } = this.run.problem;
    this.pinnedTo.fill(-1);
    if (!pins) return;
    const labelOf = new Map(this.earlier.names.map((name, label) => [name, label]));
    for (const user of users) {
      const label = labelOf.get(pins.names[pins.groupOf[user]]);
      if (label !== undefined) for (const mate of this.run.rules.partyOf(user)) this.pinnedTo[mate] = label;
    }
  }

  add(table: FloorTable): void {
    this.tables[table.area].push(table);
    if (table.label >= 0) this.byLabel.set(table.label, table);
    this.seat(table, table.members);
  }

  /** Whoever takes a seat in another area, as someone who floats may, belongs there from then on. */
  seat(table: FloorTable, members: Users): void {
    for (const user of table.members) if (this.tableOf[user] === table) this.tableOf[user] = undefined;
    table.members = members;
    for (const user of members) {
      this.tableOf[user] = table;
      this.areaOf[user] = table.area;
    }
  }

  /** By area, those who have no seat. */
  standing(): number[][] {
    const standing = this.areas.map((): number[] => []);
    for (const user of this.run.problem.users)
      if (!this.tableOf[user] && this.areaOf[user] >= 0) standing[this.areaOf[user]].push(user);
    return standing;
  }

  /** Whether the user's party could sit in other areas than its own. */
  canRove(user: number): boolean {
    return this.run.rules.partyOf(user).every((one) => this.floats.has(one));
  }

  /** Has someone look for a seat in another area. If they had a group in their own, nobody there moves for them. */
  sendTo(user: number, area: number): void {
    this.areaOf[user] = area;
    if (this.claims.worth[user] === LOSS.keptLeftOut) this.claims.worth[user] = LOSS.stillWaiting;
  }

  worthOf(user: number): number {
    return this.claims.worth[user];
  }

  /** Whether they sit where they sat. */
  isAtHome(user: number): boolean {
    const label = this.earlier.groupOf[user];
    return label >= 0 && this.tableOf[user]?.label === label;
  }

  isFaulty({ sizes, members }: FloorTable): boolean {
    return faultOf(this.run.rules, sizes, members) > 0;
  }

  isTroubled(table: FloorTable): boolean {
    return shortfallOf(table.sizes, table.members) > 0 || this.isFaulty(table);
  }

  hasFreeSeat({ sizes, members }: FloorTable): boolean {
    return members.length > 0 && members.length < sizes.usual;
  }

  /** Here and in a result, people are known by their position in `peopleIn(part)`. */
  tablesOf({ tables }: FloorPart): Table[] {
    let next = 0;
    return tables.map(({ sizes, members }) => ({ ...sizes, members: members.map(() => next++) }));
  }

  /** Unless people may be moved, only free seats are given out. */
  inputFor(part: FloorPart, seed: number, mayMove: boolean): StepInput<'amend'> {
    const people = Int32Array.from(peopleIn(part));
    const position = new Map(part.tables.map(({ label }, at) => [label, at]));
    const tableFor = (label: number, ifAbsent: number): number => (label < 0 ? -1 : (position.get(label) ?? ifAbsent));
    return {
      ...this.run.partOf(people, seed),
      tables: this.tablesOf(part),
      homeOf: people.map((user) => tableFor(this.earlier.groupOf[user], -1)),
      // A table that is not in the part is one that they cannot have here.
      pinnedTo: people.map((user) => tableFor(this.pinnedTo[user], part.tables.length)),
      worth: Float64Array.from(people, (user) => this.claims.worth[user]),
      mayStretch: Uint8Array.from(people, (user) => (mayMove ? this.claims.mayStretch[user] : 0)),
      mayMove,
      patience: amendingPatienceFor(this.run.problem),
    };
  }

  accept(part: FloorPart, seating: readonly Users[]): void {
    const people = peopleIn(part);

    for (const [at, table] of part.tables.entries())
      this.seat(
        table,
        seating[at].map((position) => people[position]),
      );
  }
}
