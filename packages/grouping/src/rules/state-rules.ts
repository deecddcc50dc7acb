import { InputError, listed, shownId } from '@convene/core';
import { RULE_KINDS, type StatedRule } from './kinds.ts';
import type { RuleInput } from './rule.ts';
import { RuleSet } from './rule-set.ts';
import { markSoft } from './soft.ts';

const NAMES_SHOWN = 12;

/** Only what the organiser's own lists make impossible stops a run. A party that other rules refuse is unplaced. */
function refuseContradictions(
  stated: readonly StatedRule[],
  { userIds, users, largestGroup, apart, pins }: RuleInput,
): void {
  const firm = stated.filter(({ kind, isSoft }) => !isSoft && ['together', 'pin', 'apart'].includes(kind));
  const rules = new RuleSet(firm, userIds.length);
  if (rules.bonds.length === 0) return;
  const named = (party: readonly number[]): string =>
    party
      .slice(0, NAMES_SHOWN)
      .map((user) => shownId(userIds[user]))
      .join(', ') + (party.length > NAMES_SHOWN ? ', …' : '');
  const tiedBy = (party: readonly number[]): string[] =>
    rules.bonds.filter(({ labels }) => party.some((user) => labels[user] >= 0)).map(({ label }) => label);
  const isFirm = (option: string): boolean => firm.some(({ kind }) => kind === option);
  for (const party of rules.partiesAmong(users)) {
    if (party.length > largestGroup) {
      const tie = `${listed(tiedBy(party))} tie${tiedBy(party).length > 1 ? '' : 's'}`;
      throw new InputError(
        `${tie} ${party.length} people (${named(party)}), but a group holds at most ${largestGroup}.`,
      );
    }
    const pinned = pins && isFirm('pin') ? party.filter((user) => pins.groupOf[user] >= 0) : [];
    const elsewhere = pinned.find((user) => pins?.groupOf[user] !== pins?.groupOf[pinned[0]]);
    if (elsewhere !== undefined) {
      throw new InputError(
        `${named([pinned[0]])} and ${named([elsewhere])} are in different groups by --pin, but in one by --together.`,
      );
    }
  }
  if (!apart || !isFirm('apart')) return;
  for (const [pair, user] of apart.first.entries()) {
    const party = rules.partyOf(user);
    if (!party.includes(apart.second[pair])) continue;
    const through = party.length > 2 ? `, in the party of ${named(party)}` : '';
    const both = `${named([user])} and ${named([apart.second[pair]])}`;
    throw new InputError(`${both} must be apart by --apart, but together by ${listed(tiedBy(party))}${through}.`);
  }
}

/** Every rule that was asked for, as plain data. Throws `InputError` if they contradict themselves. */
export function stateRules(input: RuleInput): StatedRule[] {
  const asked = RULE_KINDS.flatMap((kind) => kind.state(input).map((data) => ({ kind: kind.name, data })));
  const stated = markSoft(asked, input.settings.soft ?? []);
  refuseContradictions(stated, input);
  return stated;
}
