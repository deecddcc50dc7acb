import { RULE_KINDS } from './kinds.ts';
import { usersByLabel } from './labels.ts';
import type { Rule, RuleInput, RuleKind } from './rule.ts';

/** A rule as plain data, which a task can carry. */
export interface StatedRule {
  readonly kind: string;
  readonly data: unknown;
}

type HardRule = Rule & Required<Pick<Rule, 'admits'>>;

function kindOf({ kind }: StatedRule): RuleKind<unknown> {
  const found = RULE_KINDS.find(({ name }) => name === kind);
  if (!found) throw new Error(`The rule "${kind}" is unknown to this version of Convene.`);
  return found;
}

/** All the rules in force for some users. The search and the merger's last check both ask it. */
export class RuleSet {
  readonly rules: readonly Rule[];
  readonly hard: readonly HardRule[];
  readonly canRefuse: boolean;
  readonly hasPrices: boolean;
  readonly startTogether: Int32Array | undefined;
  /** By user, for those who have a party. */
  private readonly parties: (readonly number[] | undefined)[];

  static of(input: RuleInput): RuleSet {
    const stated = RULE_KINDS.flatMap((kind) => kind.state(input).map((data) => ({ kind: kind.name, data })));
    return new RuleSet(stated, input.userIds.length);
  }

  constructor(
    private readonly stated: readonly StatedRule[],
    userCount: number,
  ) {
    this.rules = stated.map((rule) => kindOf(rule).bind(rule.data));
    this.hard = this.rules.filter((rule): rule is HardRule => rule.admits !== undefined);
    this.canRefuse = this.hard.length > 0;
    this.hasPrices = this.rules.some((rule) => rule.price);
    this.startTogether = this.rules.find((rule) => rule.startTogether)?.startTogether;
    const labels = this.rules.find((rule) => rule.parties)?.parties;
    this.parties = new Array(labels ? userCount : 0);
    for (const party of labels ? usersByLabel(labels).values() : [])
      for (const user of party) this.parties[user] = party;
  }

  /** The rules for some users alone, who are then known by their position in `members`. */
  slice(members: Int32Array): StatedRule[] {
    return this.stated
      .map((rule) => ({ kind: rule.kind, data: kindOf(rule).slice(rule.data, members) }))
      .filter(({ data }) => data !== undefined);
  }

  /** The user and all who must sit with them, in rising order. */
  partyOf(user: number): readonly number[] {
    return this.parties[user] ?? [user];
  }

  /** The distinct parties of some users, who include each party's first member. */
  partiesAmong(users: Iterable<number>): (readonly number[])[] {
    const parties: (readonly number[])[] = [];
    for (const user of users) {
      const party = this.partyOf(user);
      if (party[0] === user) parties.push(party);
    }
    return parties;
  }

  admits(user: number, mates: readonly number[]): boolean {
    for (const rule of this.hard) if (!rule.admits(user, mates)) return false;
    return true;
  }

  admitsAll(joining: readonly number[], mates: readonly number[]): boolean {
    return joining.length === 1 ? this.admits(joining[0], mates) : this.objector(joining, mates) === undefined;
  }

  /** Whether any hard rule can affect these users. */
  canBind(users: Int32Array): boolean {
    return new RuleSet(this.slice(users), users.length).rules.some(
      (rule) => rule.admits ?? rule.parties?.some((party) => party >= 0),
    );
  }

  /** The first hard rule that a finished group breaks. */
  brokenBy(members: readonly number[]): Rule | undefined {
    const splitsParty = members.some((user) => this.parties[user]?.some((mate) => !members.includes(mate)));
    return splitsParty ? this.rules.find((rule) => rule.parties) : this.objector(members);
  }

  /** The first hard rule that refuses `joining` a place among `mates`. With no mates, it checks a whole group. */
  objector(joining: readonly number[], mates: readonly number[] = []): Rule | undefined {
    return this.hard.find((rule) => {
      const seated = [...mates];
      return !joining.every((user) => rule.admits(user, seated) && seated.push(user));
    });
  }
}
