import { RULE_KINDS } from './kinds.ts';
import { usersByLabel } from './labels.ts';
import type { Bond, Constraint, Objective, Rule, RuleInput, RuleKind } from './rule.ts';

/** A rule as plain data. */
export interface StatedRule {
  readonly kind: string;
  readonly data: unknown;
}

type Users = readonly number[];

function kindOf({ kind }: StatedRule): RuleKind<unknown> {
  const found = RULE_KINDS.find(({ name }) => name === kind);
  if (!found) throw new Error(`The rule "${kind}" is unknown to this version of Convene.`);
  return found;
}

export function stateRules(input: RuleInput): StatedRule[] {
  return RULE_KINDS.flatMap((kind) => kind.state(input).map((data) => ({ kind: kind.name, data })));
}

/** All the rules in force for some users. Whatever judges a group asks it. */
export class RuleSet {
  readonly constraints: readonly Constraint[];
  readonly objectives: readonly Objective[];
  /** The constraints, and the bond that makes parties. */
  readonly hard: readonly (Constraint | Bond)[];
  readonly partyRule: Bond | undefined;
  readonly startTogether: Int32Array | undefined;
  /** By user, for those who have a party. */
  private readonly parties: (Users | undefined)[];
  private readonly trial: number[] = [];

  constructor(
    private readonly stated: readonly StatedRule[],
    userCount: number,
  ) {
    const rules: Rule[] = stated.flatMap((rule) => kindOf(rule).bind(rule.data));
    const bonds = rules.filter((rule) => rule.kind === 'bond');
    this.constraints = rules.filter((rule) => rule.kind === 'constraint');
    this.objectives = rules.filter((rule) => rule.kind === 'objective');
    this.partyRule = bonds.find(({ lasts }) => lasts);
    this.hard = this.partyRule ? [this.partyRule, ...this.constraints] : this.constraints;
    this.startTogether = bonds.find(({ lasts }) => !lasts)?.labels;
    const labels = this.partyRule?.labels;
    this.parties = new Array(labels ? userCount : 0);
    for (const party of labels ? usersByLabel(labels).values() : [])
      for (const user of party) this.parties[user] = party;
  }

  get hasPrices(): boolean {
    return this.objectives.length > 0;
  }

  /** The rules for some users alone, who are then known by their position in `members`. */
  slice(members: Int32Array): StatedRule[] {
    return this.stated
      .map((rule) => ({ kind: rule.kind, data: kindOf(rule).slice(rule.data, members) }))
      .filter(({ data }) => data !== undefined);
  }

  /** The user and all who must sit with them, in rising order. */
  partyOf(user: number): Users {
    return this.parties[user] ?? [user];
  }

  /** The distinct parties of some users, who include each party's first member. */
  partiesAmong(users: Iterable<number>): Users[] {
    const parties: Users[] = [];
    for (const user of users) {
      const party = this.partyOf(user);
      if (party[0] === user) parties.push(party);
    }
    return parties;
  }

  /**
   * The first constraint that the group of `mates` and `joining` breaks, if up to `vacancies` more may still join.
   * The mates must come from a group that kept the rules.
   */
  objector(joining: Users, mates: Users = [], vacancies = 0): Constraint | undefined {
    const { trial, constraints } = this;
    if (constraints.length === 0) return undefined;
    let count = 0;
    for (const user of mates) trial[count++] = user;
    for (const user of joining) trial[count++] = user;
    if (trial.length !== count) trial.length = count;
    for (const rule of constraints) if (rule.breach(trial, vacancies, mates.length) > 0) return rule;
    return undefined;
  }

  /** Whether `joining` and `mates` make a group within the constraints. */
  admits(joining: Users, mates: Users = [], vacancies = 0): boolean {
    return this.objector(joining, mates, vacancies) === undefined;
  }

  /** Whether any hard rule can affect these users. */
  canBind(users: Int32Array): boolean {
    const { constraints, partyRule } = new RuleSet(this.slice(users), users.length);
    return constraints.length > 0 || (partyRule?.labels.some((party) => party >= 0) ?? false);
  }

  /** The hard rules that a finished group breaks. */
  brokenBy(members: Users): (Constraint | Bond)[] {
    return this.hard.filter((rule) =>
      rule.kind === 'bond'
        ? members.some((user) => this.parties[user]?.some((mate) => !members.includes(mate)))
        : rule.breach(members, 0, 0) > 0,
    );
  }
}
