import { apart } from './apart.ts';
import { balance } from './balance.ts';
import { commonDay } from './common-day.ts';
import { count } from './count.ts';
import { keep } from './keep.ts';
import { minSize } from './min-size.ts';
import { mix } from './mix.ts';
import { newcomers } from './newcomers.ts';
import { noRepeats } from './no-repeats.ts';
import { pin } from './pin.ts';
import { reach } from './reach.ts';
import { released } from './released.ts';
import type { RuleKind } from './rule.ts';
import { same } from './same.ts';
import { share } from './share.ts';
import { strangers } from './strangers.ts';
import { together } from './together.ts';
import { within } from './within.ts';

/** Every kind of rule. One whose `separate` lets people float comes after the others that separate. */
export const RULE_KINDS: readonly RuleKind<unknown>[] = [
  together,
  pin,
  same,
  commonDay,
  share,
  within,
  reach,
  apart,
  strangers,
  count,
  minSize,
  mix,
  balance,
  noRepeats,
  keep,
  newcomers,
  released,
];

/** A rule as plain data. */
export interface StatedRule {
  readonly kind: string;
  readonly data: unknown;
  /** Set for a hard rule that gives way before anyone is left out. */
  readonly isSoft?: boolean;
}

export function kindOf({ kind }: StatedRule): RuleKind<unknown> {
  const found = RULE_KINDS.find(({ name }) => name === kind);
  if (!found) throw new Error(`The rule "${kind}" is unknown to this version of Convene.`);
  return found;
}
