import { kindOf, type StatedRule } from './kinds.ts';
import { joinLabels, usersByLabel } from './labels.ts';
import type { Bond, Constraint, Objective } from './rule.ts';

type Users = readonly number[];

/** All the rules in force for some users. Whatever judges a group asks it. */
export class RuleSet {
  /** Those that no group may break. */
  readonly constraints: readonly Constraint[];
  /** Those that a group may break, if someone would otherwise be left out. */
  readonly softConstraints: readonly Constraint[];
  readonly allConstraints: readonly Constraint[];

  readonly bonds: readonly Bond[];
  readonly objectives: readonly Objective[];
  /** The bonds and the constraints of both kinds. */
  readonly limits: readonly (Constraint | Bond)[];
  /** The labels of those of them that `--soft` names. */
  readonly softLabels: ReadonlySet<string>;

  /** By user, for those who have a party. */
  private readonly parties: (Users | undefined)[];
  /** By length, because changing that of a list is slow. */
  private readonly trials: number[][] = [];

  constructor(
    private readonly stated: readonly StatedRule[],
    userCount: number,
  ) {
    const bound = stated.map((rule) => [kindOf(rule).bind(rule.data)].flat());
    const rules = bound.flat();
    const soft = bound.filter((_, at) => stated[at].isSoft).flat();
    const constraints = rules.filter((rule) => rule.kind === 'constraint');

    this.allConstraints = constraints;
    this.constraints = constraints.filter((rule) => !soft.includes(rule));
    this.softConstraints = constraints.filter((rule) => soft.includes(rule));
    this.bonds = rules.filter((rule) => rule.kind === 'bond');
    this.objectives = rules.filter((rule) => rule.kind === 'objective');
    this.limits = [...this.bonds, ...constraints];
    this.softLabels = new Set(soft.map(({ label }) => label));

    this.parties = new Array(this.bonds.length > 0 ? userCount : 0);
    const labels = joinLabels(
      this.bonds.map((bond) => bond.labels),
      this.parties.length,
    );
    for (const party of usersByLabel(labels).values()) for (const user of party) this.parties[user] = party;
  }

  /** Whether any bond or constraint can affect a group. */
  get binds(): boolean {
    return this.limits.some((rule) => rule.kind === 'constraint' || rule.labels.some((label) => label >= 0));
  }

  get hasPrices(): boolean {
    return this.objectives.length > 0;
  }

  /** The rules for some users alone, who are then known by their position in `members`. */
  slice(members: Int32Array): StatedRule[] {
    return this.stated
      .map((rule) => ({ ...rule, data: kindOf(rule).slice(rule.data, members) }))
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
    if (this.constraints.length === 0) return undefined;
    const members = this.together(mates, joining);
    for (const rule of this.constraints) if (rule.breach(members, vacancies, mates.length) > 0) return rule;
    return undefined;
  }

  /** Whether `joining` and `mates` could become a group of so many seats that keeps every constraint, soft ones too. */
  couldComplete(joining: Users, mates: Users, seats: number): boolean {
    const members = this.together(mates, joining);
    const vacancies = Math.max(0, seats - members.length);
    for (const rule of this.allConstraints) if (rule.breach(members, vacancies, mates.length) > 0) return false;
    return true;
  }

  /** The breach of the soft constraints, perhaps less what lies among the mates alone. */
  softBreach(joining: Users, mates: Users): number {
    const members = this.together(mates, joining);
    let breach = 0;
    for (const rule of this.softConstraints) breach += rule.breach(members, 0, mates.length);
    return breach;
  }

  /** One list after the other, in a list that the next call uses again. */
  private together(first: Users, second: Users): Users {
    const length = first.length + second.length;
    this.trials[length] ??= Array.from({ length }, () => 0);
    const trial = this.trials[length];
    let count = 0;
    for (let at = 0; at < first.length; at++) trial[count++] = first[at];
    for (let at = 0; at < second.length; at++) trial[count++] = second[at];

    return trial;
  }

  /** Whether `joining` and `mates` make a group within the constraints. */
  admits(joining: Users, mates: Users = [], vacancies = 0): boolean {
    return this.objector(joining, mates, vacancies) === undefined;
  }

  /** Whether any bond or constraint can affect these users. */
  canBind(users: Int32Array): boolean {
    return new RuleSet(this.slice(users), users.length).binds;
  }

  /** The bonds and constraints, soft ones too, that a finished group breaks. */
  brokenBy(members: Users): (Constraint | Bond)[] {
    const splits = ({ labels }: Bond, user: number): boolean =>
      labels[user] >= 0 && this.partyOf(user).some((mate) => labels[mate] === labels[user] && !members.includes(mate));
    return this.limits.filter((rule) =>
      rule.kind === 'bond' ? members.some((user) => splits(rule, user)) : rule.breach(members, 0, 0) > 0,
    );
  }
}
