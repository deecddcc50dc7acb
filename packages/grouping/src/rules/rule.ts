import type { Answers, Lists, MemberLists } from '@convene/core';
import type { CostMatrix } from '@convene/kernels';
import type { RuleSettings, SizeSettings } from '@convene/settings';
import type { Traits } from '@convene/similarity';

/** Two lists of users that are read side by side. */
export interface Pairs {
  readonly first: Int32Array;
  readonly second: Int32Array;
}

/** Some users' groups, by name. */
export interface NamedLabels {
  /** By user: an index into `names`, or -1. */
  readonly groupOf: Int32Array;
  readonly names: readonly string[];
}

/** What the organiser asked for, and what is known about the users. A rule reads only what it needs. */
export interface RuleInput {
  readonly settings: Partial<RuleSettings & SizeSettings>;
  readonly userIds: readonly string[];
  /** Those who take part. */
  readonly users: Int32Array;
  /** The most people that one group can hold. */
  readonly largestGroup: number;
  readonly answers: Answers;
  readonly friends?: Lists | undefined;
  /** For each signal, its weight and those who lack it. */
  readonly gaps?: readonly { readonly weight: number; readonly lacking: Int32Array }[] | undefined;
  readonly traits?: Pick<Traits, 'points' | 'freeDays'> | undefined;
  readonly together?: Pairs | undefined;
  readonly apart?: Pairs | undefined;
  readonly pins?: NamedLabels | undefined;
  /** Each user's group, or -1: in the earlier runs whose meetings are not to be repeated, oldest first; in one that is kept. */
  readonly previous: readonly Int32Array[];
  readonly kept?: Int32Array | undefined;
  /** A rule adds what the organiser should hear of it. */
  readonly notes: string[];
}

/** People who may share groups only among themselves, and with those who are `floating` between all such sets. */
export interface Separation {
  readonly sets: Int32Array[];
  readonly floating?: Int32Array;
}

/** People of whom each group has from `least` to `most`. */
export interface Quota {
  readonly holders: readonly number[];
  readonly least: number;
  readonly most: number;
  /** The fewest that a group with any may have. */
  readonly fewest: number;
  readonly called: { readonly one: string; readonly many: string };
}

/** A few bits that tell who could take whose seat, so that the kernels pass over most swaps that the rule would refuse. */
export interface Sieve {
  readonly bits: number;
  keyOf(user: number): number;
  /**
   * Sets `openings[seat]` for each seat of a group. Whoever could take the seat within the rule must have a key that
   * shares a bit with it.
   */
  open(members: readonly number[], openings: Int32Array): void;
}

/** What makes the search for groups within a constraint quicker. A constraint holds without any of it. */
export interface Shortcuts {
  /** Gives the cost `BARRED` to pairs who can share no group. */
  bar?(costs: CostMatrix): void;
  /** How much of a limit a pair uses up: 1 at the limit, and more beyond. */
  shareOfLimit?(user: number, other: number): number;
  /** Splits users into sets that are planned and sized separately. */
  separate?(users: Int32Array): Separation;
  /** What bounds the number of groups that these users can form. */
  quotas?(users: Int32Array): Quota[];
  /** Labels of which every part should have its fair share. */
  readonly spread?: Int32Array;
  readonly sieve?: Sieve;
}

/** A rule that judges each group by itself. */
export interface Constraint {
  readonly kind: 'constraint';
  /** As the user wrote it, such as `--max-km 5`. */
  readonly label: string;
  /**
   * 0 for a group that keeps the rule, and otherwise a whole number that grows with how far it is from doing so.
   * Up to `vacancies` suitable people may still join it.
   * A rule that counts pairs may leave out those among the first `checked` members.
   */
  breach(members: readonly number[], vacancies: number, checked: number): number;
  /** Why the rule leaves these people out: a party that it refuses, or someone whom it allows no mate. */
  whyNot(party: readonly number[]): string;
  readonly shortcuts: Shortcuts;
  /** What the rule settles for a group, such as its language. The output has it in a column. */
  readonly choice?: { readonly column: string; of(members: readonly number[]): string | null };
}

/** A rule that ties users with the same label, other than -1, to one group, as a party. */
export interface Bond {
  readonly kind: 'bond';
  readonly label: string;
  readonly labels: Int32Array;
}

/** A rule that is met as far as the others allow, by changing what pairs cost. */
export interface Objective {
  readonly kind: 'objective';
  readonly label: string;
  /** `penalty` outweighs what any one swap can gain in distance. */
  price(costs: CostMatrix, penalty: number): void;
  /** How far the final groups meet it, for the summary. It is empty for what no option asked for. */
  tally(groups: MemberLists): Record<string, number>;
  /** Columns of labels, of each of which every part should have its fair share. */
  readonly spread: readonly Int32Array[];
}

/** A rule over some users, by their position in its data. */
export type Rule = Constraint | Bond | Objective;

/** What one option asks for. `Data` is plain values and typed arrays, so that a task can carry it. */
export interface RuleKind<Data> {
  readonly name: string;
  /** The data of each use of the option. Throws `InputError` on a contradiction. */
  state(input: RuleInput): Data[];
  /** The data for some users alone, or nothing if the rule cannot affect them. */
  slice(data: Data, members: Int32Array): Data | undefined;
  bind(data: Data): Rule | Rule[];
  /** For a kind that makes parties: the data without the ties of some users. */
  release?(data: Data, users: ReadonlySet<number>): Data;
}
