import { pickLabels } from './labels.ts';
import type { RuleKind } from './rule.ts';

/** Parties whose rule has given way still sit together as far as they can. No option states this: `giveWay` does. */
export const released: RuleKind<Int32Array> = {
  name: 'released',
  state: () => [],
  slice: pickLabels,
  bind: (parties) => ({
    kind: 'objective',
    label: 'the keeping of parties',
    price: (costs, penalty) => costs.addWhereAlike(parties, -penalty),
    tally: () => ({}),
    spread: [],
  }),
};
