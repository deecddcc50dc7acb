import {
  bareTag,
  type Census,
  countShared,
  findInList,
  type Group,
  type Grouping,
  groupOfEach,
  Random,
} from '@convene/core';
import { type NamedLabels, RuleSet, usersByLabel } from '@convene/grouping';
import type { SignalSpace, Traits } from '@convene/similarity';
import { pinOf, type RulesInForce, rulesBrokenBy } from '../rules/rule-report.ts';
import { drawPeople } from '../sample.ts';
import { answerComparers } from './answer-ground.ts';
import { commonGround } from './common-ground.ts';
import type { Closeness, Explanation, Facts, OwnGroup } from './explanation.ts';
import { obstacleTo, refusersOf, totalDistance, without } from './obstacles.ts';
import { sentencesOf } from './sentences.ts';

export interface ExplainerInput {
  readonly network: Census;
  readonly space: SignalSpace;
  /** Those who take part. */
  readonly users: Int32Array;
  readonly traits: Traits;
  readonly grouping: Grouping;
  /** The rules that the groups were made under. Without them no rule is mentioned. */
  readonly rules?: RuleSet;
  readonly pins?: NamedLabels | undefined;
  readonly seed: number;
}

type Choices = Pick<Facts, 'otherGroups' | 'closerGroups' | 'refusedBy' | 'alternatives'>;

const CROWD = 5000;
const MATES_LISTED = 12;
const ALTERNATIVES_LISTED = 3;
// A group that is closer by less than this only differs by rounding.
const LEAST_LEAD = 1e-6;

function rounded(distance: number): number {
  return Number(distance.toFixed(2));
}

/** Says why people are in their groups. Each answer looks at every placed user once. */
export class Explainer {
  private readonly rules: RuleSet;
  private readonly inForce: RulesInForce;
  private readonly comparers: ReturnType<typeof answerComparers>;
  private readonly groupOf: Int32Array;
  private readonly crowd: number[];

  constructor(private readonly input: ExplainerInput) {
    this.rules = input.rules ?? new RuleSet([], input.space.size);
    this.inForce = { rules: this.rules, pins: input.pins };
    this.comparers = answerComparers(input.network, input.space, input.users);
    this.groupOf = groupOfEach(input.grouping, input.space.size);
    this.crowd = Array.from(drawPeople(input.users, CROWD, Random.for(input.seed, 'crowd')));
  }

  /** `user` is an index into the network's `userIds`. */
  explain(user: number): Explanation {
    const { network, space, users, grouping } = this.input;
    const own: Group | undefined = grouping.groups[this.groupOf[user]];
    const mates = without(own?.users ?? [], user);
    const takesPart = users.includes(user);
    const others = takesPart ? without(this.crowd, user) : [];
    const party = this.rules.partyOf(user);
    const ties = (labels: Int32Array): boolean =>
      usersByLabel(labels, party).size < party.filter((one) => labels[one] >= 0).length;
    const facts: Facts = {
      version: 1,
      user: network.userIds[user],
      status: own ? (mates.length > 0 ? 'placed' : 'alone') : 'unplaced',
      reason: own ? null : (grouping.unplaced.find((left) => left.user === user)?.reason ?? 'not listed in --users'),
      group: own && mates.length > 0 ? this.describe(own, user, mates) : null,
      toAnyone:
        others.length > 0
          ? { ...this.closeness(user, others), people: others.length, sampled: users.length > CROWD }
          : null,
      weights: space.weights,
      lacks: space.lackedBy(user),
      party: without(party, user).map((tied) => network.userIds[tied]),
      tiedBy: this.rules.bonds.filter(({ labels }) => ties(labels)).map(({ label }) => label),
      pinnedTo: pinOf(this.inForce, user) ?? null,
      ...this.choices(user, mates, takesPart ? grouping.groups.filter((group) => group !== own) : []),
    };
    return { ...facts, sentences: sentencesOf(facts, space.topics) };
  }

  private closeness(user: number, others: readonly number[]): Closeness {
    const { space } = this.input;
    const alike = others.map((other) => space.valuesBetween(user, other));
    const means = space.names.map((_, at) => 1 - alike.reduce((sum, values) => sum + values[at], 0) / others.length);
    return { meanDistance: rounded(space.weigh(means)), bySignal: space.byName(means.map(rounded)) };
  }

  private sharesOf(members: readonly number[]): OwnGroup['shares'] {
    const chosen = this.rules.limits.flatMap((rule) => {
      const tag = rule.kind === 'constraint' && rule.choice?.of(members);
      return tag && rule.choice ? [[rule.choice.column, bareTag(tag)]] : [];
    });
    return Object.fromEntries(chosen);
  }

  private describe(group: Group, user: number, mates: readonly number[]): OwnGroup {
    const { group: name, users: members } = group;
    const { network, space } = this.input;
    const closest = mates
      .map((mate) => ({ mate, distance: space.distance(user, mate) }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, MATES_LISTED);
    const lacks = space.lackedBy(user);
    const answered = [...this.comparers].filter(([signal]) => !lacks.includes(signal));
    const broken = rulesBrokenBy(this.inForce, group);
    return {
      name,
      size: members.length,
      ...this.closeness(user, mates),
      ...commonGround(this.input, user, mates),
      mates: closest.map(({ mate, distance }) => ({
        user: network.userIds[mate],
        distance: rounded(distance),
        friend: findInList(network.friends, user, mate) >= 0,
        commonFriends: countShared(network.friends, user, mate),
      })),
      answers: Object.fromEntries(answered.map(([signal, compare]) => [signal, compare(user, mates)])),
      shares: this.sharesOf(members),
      brokenRules: broken.map((rule) => ({ rule, soft: this.rules.softLabels.has(rule) })),
      breaks: broken[0] ?? null,
    };
  }

  private choices(user: number, mates: readonly number[], groups: readonly Group[]): Choices {
    const { space, network } = this.input;
    const { rules } = this;
    const toBeat =
      mates.length > 0 ? totalDistance(space, user, mates) / mates.length - LEAST_LEAD : Number.POSITIVE_INFINITY;
    const ranked = groups
      .filter(({ users }) => users.length > 1)
      .map(({ group: name, users: members }) => ({
        name,
        members,
        distance: totalDistance(space, user, members) / members.length,
      }))
      .sort((a, b) => a.distance - b.distance);
    const closer = ranked.filter(({ distance }) => distance < toBeat);
    const refusedBy: Record<string, number> = {};
    for (const { members } of closer)
      for (const { label } of refusersOf(rules, user, members)) refusedBy[label] = (refusedBy[label] ?? 0) + 1;
    const setting = { space, rules, userIds: network.userIds };
    const alternatives = ranked.slice(0, ALTERNATIVES_LISTED).map(({ name, members, distance }) => ({
      group: name,
      meanDistance: rounded(distance),
      obstacle: distance < toBeat ? obstacleTo(setting, user, mates, members) : null,
    }));
    return { otherGroups: ranked.length, closerGroups: closer.length, refusedBy, alternatives };
  }
}
