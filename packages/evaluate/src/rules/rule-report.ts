// How far groups keep the rules.
import { type Group, type Grouping, memberLists } from '@convene/core';
import type { NamedLabels, RuleSet } from '@convene/grouping';

export interface RuleVerdict<Name = string> {
  /** As it was given, such as `--count host=yes:1`. */
  readonly rule: string;
  /** Whether `--soft` names it. */
  readonly soft: boolean;
  /** The groups that break it. None, if it is kept. */
  readonly brokenBy: readonly Name[];
}

export interface RuleReport<Name = string> {
  readonly rules: readonly RuleVerdict<Name>[];
  /** How far each aim, such as `--mix`, was met. */
  readonly softRules: Record<string, Record<string, number>>;
}

export interface RulesInForce {
  readonly rules: RuleSet;
  readonly pins?: NamedLabels | undefined;
}

export const PIN = '--pin';
/** Convene makes no larger group, and judging one takes time by the square of its size. */
export const LARGEST_JUDGED = 1000;

function labelsOf({ limits }: RuleSet): string[] {
  return [...new Set(limits.map(({ label }) => label))];
}

/** The name of the group that the user is pinned to. */
export function pinOf({ pins }: RulesInForce, user: number): string | undefined {
  return pins?.names[pins.groupOf[user]];
}

/** The labels of all rules that a group breaks. A rule set knows no names, so those of the pins are compared here. */
export function rulesBrokenBy(inForce: RulesInForce, { group, users }: Group): string[] {
  if (users.length > LARGEST_JUDGED) return [];
  const labels = new Set(inForce.rules.brokenBy(users).map(({ label }) => label));
  if (users.some((user) => (pinOf(inForce, user) ?? group) !== group)) labels.add(PIN);
  return [...labels];
}

/** Judges the rules with the given labels, or else all. `written` gives a group's name as the result should have it. */
export function reportOnRules<Name>(
  inForce: RulesInForce,
  grouping: Grouping,
  written: (name: string) => Name,
  labels: Iterable<string> = labelsOf(inForce.rules),
): RuleReport<Name> {
  const { objectives, softLabels } = inForce.rules;
  const breakers = new Map(Array.from(labels, (label) => [label, [] as Name[]]));
  for (const group of breakers.size > 0 ? grouping.groups : []) {
    for (const label of rulesBrokenBy(inForce, group)) breakers.get(label)?.push(written(group.group));
  }
  const members = memberLists(grouping);
  const tallies = objectives.map(({ label, tally }) => [label, tally(members)] as const);
  return {
    rules: Array.from(breakers, ([rule, brokenBy]) => ({ rule, soft: softLabels.has(rule), brokenBy })),
    softRules: Object.fromEntries(tallies.filter(([, tally]) => Object.keys(tally).length > 0)),
  };
}
