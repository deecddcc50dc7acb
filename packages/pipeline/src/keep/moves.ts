// Says who was moved, and why, from the groups before and after alone.
import { counted, listed } from '@convene/core';
import { usersByLabel } from '@convene/grouping';
import type { Floor, FloorTable } from './floor.ts';

export interface Move<User = number, Name = string> {
  readonly user: User;
  readonly from: Name;
  /** Null for someone who now has no group. */
  readonly to: Name | null;
  readonly why: string;
}

class Causes {
  /** By label, those of each earlier group who still take part. */
  private readonly remaining: Map<number, number[]>;
  private readonly known = new Map<number, string | undefined>();

  constructor(private readonly floor: Floor) {
    this.remaining = usersByLabel(floor.earlier.groupOf, floor.run.problem.users);
  }

  /** What would have been wrong with an earlier group, had it stayed as it was. */
  faultOf(label: number): string | undefined {
    if (!this.known.has(label)) this.known.set(label, this.judge(label));
    return this.known.get(label);
  }

  private judge(label: number): string | undefined {
    const { run, earlier, byLabel } = this.floor;
    const members = this.remaining.get(label) ?? [];
    if (members.length === 0) return undefined;
    const group = `group ${earlier.names[label]}`;
    const broken = run.rules.constraints.filter((rule) => rule.breach(members, 0, 0) > 0).map(({ label }) => label);
    if (broken.length > 0) return `${group} would have broken ${listed([...new Set(broken)])}`;
    const sizes = byLabel.get(label)?.sizes;
    const people = counted(members.length, 'person', 'people');
    if (!sizes) return run.problem.settings.sizes && `${group} had no table left in --sizes`;
    if (members.length < sizes.least) {
      const isWhole = members.length === earlier.sizes[label];
      return isWhole
        ? `${group} had ${people}, and now needs at least ${sizes.least}`
        : `${group} was down to ${people}`;
    }
    return members.length > sizes.most ? `${group} had ${people}, and now seats at most ${sizes.most}` : undefined;
  }

  why(user: number, table: FloorTable | undefined): string {
    const { run, earlier, byLabel, pinnedTo } = this.floor;
    const { pins } = run.problem;
    const label = earlier.groupOf[user];
    const home = byLabel.get(label);
    const party = run.rules.partyOf(user);
    if (table && party.some((one) => pins && pins.groupOf[one] >= 0)) return '--pin puts them there';
    if (table && table === home) return 'the group takes its new name from --pin';
    if (party.some((one) => earlier.groupOf[one] !== label))
      return '--together ties them to someone from outside their group';
    const own = this.faultOf(label);
    if (own)
      return home?.members.some((member) => earlier.groupOf[member] === label) ? own : `${own}, and was dissolved`;
    const theirs = table && this.faultOf(table.label);
    if (theirs) return theirs;
    const isNewThere = (member: number): boolean => earlier.groupOf[member] !== label;
    if (home?.members.some((member) => isNewThere(member) && pinnedTo[member] >= 0))
      return 'someone is pinned to their group';
    if (home?.members.some(isNewThere)) return 'someone who fitted nowhere else took their seat';
    if (!table) return 'too few of their group were left after others moved';
    return table.label < 0
      ? 'a further group was needed, to seat everyone'
      : 'to keep the groups whole after others moved';
  }
}

/** `nameOf` gives a table's name. Those in `forMargin` sat where they had sat until `--keep-margin` moved them. */
export function movesOn(floor: Floor, nameOf: (table: FloorTable) => string, forMargin: ReadonlySet<number>): Move[] {
  const { groupOf, names } = floor.earlier;
  let causes: Causes | undefined;
  const moves: Move[] = [];
  for (const user of floor.run.problem.users) {
    const table = floor.tableOf[user];
    const [from, to] = [names[groupOf[user]], table ? nameOf(table) : null];
    if (from === undefined || from === to) continue;
    causes ??= new Causes(floor);
    const why = forMargin.has(user) ? 'the groups are closer by more than --keep-margin' : causes.why(user, table);
    moves.push({ user, from, to, why });
  }
  return moves;
}
