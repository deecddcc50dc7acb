import { InputError } from '@convene/core';
import { SMALLEST_GROUP } from '../sizes/sizes.ts';
import type { RuleKind } from './rule.ts';

/** No group is smaller than a number. */
export const minSize: RuleKind<number> = {
  name: 'min-size',
  state({ settings: { minSize: least = SMALLEST_GROUP, sizes }, largestGroup }) {
    if (least <= largestGroup) return least > SMALLEST_GROUP ? [least] : [];
    throw new InputError(
      `--min-size ${least} is more than the ${largestGroup} of ${sizes ? 'the largest table in --sizes' : '--size'}.`,
    );
  },
  slice: (least) => least,
  bind: (least) => ({
    kind: 'constraint',
    label: `--min-size ${least}`,
    breach: (members, vacancies) => Math.max(0, least - members.length - vacancies),
    whyNot: () => `too few people are left for a group of ${least}`,
    shortcuts: {},
  }),
};
