// Turns the ids of the rules' tables into user numbers.
import { counted, type Grouping, shownId } from '@convene/core';
import type { Pairs } from '@convene/grouping';
import type { PairRows } from '@convene/ingest';

/** An earlier run, among those who take part now. */
export interface EarlierRun {
  /** By user: an index into `names`, or -1. */
  readonly groupOf: Int32Array;
  readonly names: readonly string[];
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

  pairs(option: string, rows: PairRows): Pairs {
    const first: number[] = [];
    const second: number[] = [];
    const strangers = new Map<string, number>();
    for (let row = 0; row < rows.first.length; row++) {
      const ids = [rows.first[row], rows.second[row]];
      const [user, other] = ids.map((id) => this.find(id));
      for (const id of ids) if (this.find(id) < 0 && !strangers.has(id)) strangers.set(id, row);
      // A pair with oneself says nothing, as in a list of friends.
      if (user < 0 || other < 0 || user === other) continue;
      first.push(user);
      second.push(other);
    }
    this.noteStrangers(option, [...strangers], ([id, row]) => `${shownId(id)} (${rows.where(row)})`);
    return { first: Int32Array.from(first), second: Int32Array.from(second) };
  }

  /** People leave, so older runs are expected to name strangers, and only those of the latest are noted. */
  earlierRun({ groups, unplaced }: Grouping<string>, isLatest: boolean): EarlierRun {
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
    if (isLatest) this.noteStrangers('--previous', strangers.sort(), shownId);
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
