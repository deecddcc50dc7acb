import type { CostMatrix } from '@convene/kernels';

/** Two lists of users that are read side by side. */
export interface Pairs {
  readonly first: Int32Array;
  readonly second: Int32Array;
}

/** What the organiser asked for, and what is known about the users. A rule reads only what it needs. */
export interface RuleInput {
  readonly userIds: readonly string[];
  /** The most people that one group can hold. */
  readonly largestGroup: number;
  readonly reach?: { readonly maxKm: number; readonly homes: Float64Array } | undefined;
  /** Masks of free days, if a common day is required. */
  readonly freeDays?: Uint8Array | undefined;
  readonly together?: Pairs | undefined;
  readonly apart?: Pairs | undefined;
  readonly same?: readonly Column[];
  readonly mix?: readonly Column[];
  /** Each user's group in earlier runs, or -1, oldest run first. */
  readonly previous?: readonly Int32Array[];
  readonly continuity?: 'mix' | 'keep' | undefined;
  readonly keepMargin?: number;
}

/** A column of the roster. Equal values have equal labels, and a blank is -1. */
export interface Column {
  readonly name: string;
  readonly labels: Int32Array;
}

/** People who may share groups only among themselves, and with those who `float` between all such sets. */
export interface Separation {
  readonly sets: Int32Array[];
  readonly floating?: Int32Array;
}

/** A rule over some users, by their position in its data. Every member but `label` is optional. */
export interface Rule {
  /** As the user wrote it, such as `--max-km 5`. */
  readonly label: string;

  /** A hard rule: whether the user may join `mates`. Whoever leaves a group, it must stay within the rule. */
  admits?(user: number, mates: readonly number[]): boolean;
  /** Why the rule leaves these people out: a party that it refuses, or someone whom it allows no mate. */
  whyNot?(party: readonly number[]): string;
  /** Gives the cost `BARRED` to pairs that `admits` refuses, which steers the search away from them. */
  bar?(costs: CostMatrix): void;
  /** How near a pair is to being refused: 1 at the limit, and more beyond. It leads the search to those allowed. */
  strain?(user: number, other: number): number;
  /** Splits users into sets that are planned and sized separately. */
  separate?(users: Int32Array): Separation;
  /** A hard rule: users with the same label, other than -1, share a group. */
  readonly parties?: Int32Array;

  /** A soft rule: changes the cost of pairs. `penalty` outweighs what any one swap can gain in distance. */
  price?(costs: CostMatrix, penalty: number): void;
  /** Users with the same label, other than -1, start in one group. */
  readonly startTogether?: Int32Array;
  /** Labels that every part should have its fair share of. */
  readonly spread?: Int32Array;
  /** How far the final groups meet a soft rule, for the summary. */
  tally?(groups: readonly (readonly number[])[]): Record<string, number>;
}

/** A kind of rule. `Data` is plain values and typed arrays, so that a part can carry it to a worker. */
export interface RuleKind<Data> {
  readonly name: string;
  /** The data of each rule of this kind that was asked for. Throws `InputError` on a contradiction. */
  state(input: RuleInput): Data[];
  /** The data for some users alone, or nothing if the rule cannot affect them. */
  slice(data: Data, members: Int32Array): Data | undefined;
  bind(data: Data): Rule;
}
