// Turns the ids of the rules' tables into user numbers.
import { counted, type Grouping, shownId } from '@convene/core';
import type { NamedLabels, Pairs } from '@convene/grouping';
import type { PairRows } from '@convene/ingest';

/** A file of groups, among those who take part now. */
export interface MatchedLabels extends NamedLabels {
  /** 1 for those whom it lists with no group. */
  readonly waited: Uint8Array;
}

const IDS_SHOWN = 5;

/** Finds those who take part by their ids, and notes the ids that match none of them. */
export class IdMatcher {
  private numberOf?: Map<string, number>;

  constructor(
    private readonly userIds: readonly string[],
    private readonly users: Int32Array,
    private readonly notes: string[],
  ) {}

  /** The number of someone who takes part, or -1. */
  private find(id: string): number {
    this.numberOf ??= new Map(Array.from(this.users, (user) => [this.userIds[user], user]));
    return this.numberOf.get(id) ?? -1;
  }

  /** With the row that each pair came from. */
  pairs(option: string, rows: PairRows): Pairs & { readonly rows: number[] } {
    const kept: number[] = [];
    const first: number[] = [];
    const second: number[] = [];
    const strangers = new Map<string, number>();
    for (let row = 0; row < rows.first.length; row++) {
      const user = this.find(rows.first[row]);
      const other = this.find(rows.second[row]);
      if (user < 0 && !strangers.has(rows.first[row])) strangers.set(rows.first[row], row);
      if (other < 0 && !strangers.has(rows.second[row])) strangers.set(rows.second[row], row);
      // A pair with oneself says nothing, as in a list of friends.
      if (user < 0 || other < 0 || user === other) continue;
      first.push(user);
      second.push(other);
      kept.push(row);
    }
    this.noteStrangers(option, [...strangers], ([id, row]) => `${shownId(id)} (${rows.where(row)})`);
    return { first: Int32Array.from(first), second: Int32Array.from(second), rows: kept };
  }

  /** Strangers are noted only if an `option` is named. */
  groups({ groups, unplaced }: Grouping<string>, option?: string): MatchedLabels {
    const groupOf = new Int32Array(this.userIds.length).fill(-1);
    const waited = new Uint8Array(this.userIds.length);
    const strangers: string[] = [];
    const mark = (id: string, marks: Int32Array | Uint8Array, value: number): void => {
      const user = this.find(id);
      if (user < 0) strangers.push(id);
      else marks[user] = value;
    };
    for (const [index, { users }] of groups.entries()) for (const id of users) mark(id, groupOf, index);
    for (const { user } of unplaced) mark(user, waited, 1);
    if (option) this.noteStrangers(option, strangers.sort(), shownId);
    return { groupOf, names: groups.map(({ group }) => group), waited };
  }

  private noteStrangers<Stranger>(option: string, strangers: Stranger[], show: (stranger: Stranger) => string): void {
    if (strangers.length === 0) return;
    const ids = counted(strangers.length, 'id that matches', 'ids that match');
    const shown = strangers
      .slice(0, IDS_SHOWN)
      .map((stranger) => show(stranger))
      .join(', ');
    this.notes.push(
      `${option} has ${ids} nobody who takes part: ${shown}${strangers.length > IDS_SHOWN ? ', …' : '.'}`,
    );
  }
}
