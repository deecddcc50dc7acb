import { apart } from './apart.ts';
import { commonDay } from './common-day.ts';
import { keep } from './keep.ts';
import { mix } from './mix.ts';
import { noRepeats } from './no-repeats.ts';
import { reach } from './reach.ts';
import type { RuleKind } from './rule.ts';
import { same } from './same.ts';
import { together } from './together.ts';

/** Every kind of rule. One whose `separate` lets people float comes after the others that separate. */
export const RULE_KINDS: readonly RuleKind<unknown>[] = [together, same, commonDay, reach, apart, mix, noRepeats, keep];
