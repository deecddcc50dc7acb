import type { RuleSet } from '../rules/rule-set.ts';

export type Users = readonly number[];

/** The sizes that a group may have while an earlier run is amended. */
export interface TableSizes {
  /** With fewer it is no group. */
  readonly fewest: number;
  /** With fewer it is short, which is reason enough to move people. */
  readonly least: number;
  /** Seats up to this one are free seats. Those beyond are taken only for want of a free one. */
  readonly usual: number;
  readonly most: number;
}

export interface Table extends TableSizes {
  readonly members: Users;
}

/** How far some people are from being a group at the table, by its sizes and the hard rules. An empty table is sound. */
export function faultOf(rules: RuleSet, { fewest, most }: TableSizes, members: Users): number {
  if (members.length === 0) return 0;
  let fault = Math.max(0, members.length - most, fewest - members.length);
  for (const rule of rules.constraints) fault += rule.breach(members, 0, 0);
  return fault;
}

export function shortfallOf({ least }: TableSizes, members: Users): number {
  return members.length === 0 ? 0 : Math.max(0, least - members.length);
}
