import { pickLabels, usersByLabel, withoutLabels } from './labels.ts';
import { clashingPairs } from './pairwise.ts';
import type { RuleKind } from './rule.ts';

const LABEL = '--pin';

/** Those pinned to one group share it, and share it with nobody pinned to another. The merger gives it its name. */
export const pin: RuleKind<Int32Array> = {
  name: 'pin',
  state: ({ pins }) => (pins ? [pins.groupOf] : []),
  slice: (groupOf, members) => (members.some((user) => groupOf[user] >= 0) ? pickLabels(groupOf, members) : undefined),
  bind: (groupOf) => [
    { kind: 'bond', label: LABEL, labels: groupOf },
    {
      kind: 'constraint',
      label: LABEL,
      breach: clashingPairs(
        (user, other) => groupOf[user] >= 0 && groupOf[other] >= 0 && groupOf[user] !== groupOf[other],
      ),
      whyNot: (party) =>
        party.length > 1
          ? 'must be together with someone who is pinned to another group'
          : 'everyone available is pinned to another group',
      shortcuts: {
        bar: (costs) =>
          costs.barOutside(
            groupOf,
            groupOf.map((group) => (group < 0 ? 2 ** 30 : group)),
          ),
        quotas(users) {
          const holders = Array.from(usersByLabel(groupOf, users).values(), ([first]) => first);
          return [{ holders, least: 0, most: 1, fewest: 1, called: { one: 'pinned party', many: 'pinned parties' } }];
        },
        spread: groupOf.map((group) => Math.min(group, 0)),
      },
    },
  ],
  release: withoutLabels,
};
