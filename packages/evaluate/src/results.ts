import type { InputReport } from '@convene/core';
import type { BySignal } from '@convene/similarity';
import type { Comparison } from './compare/compare.ts';
import type { Explanation } from './explain/explanation.ts';
import type { RuleReport } from './rules/rule-report.ts';
import type { GroupsReport } from './score/report.ts';
import type { WeightSearch } from './tune/tune.ts';

/** What every result says of its input. */
export interface InputFacts {
  /** Of the result's format. */
  readonly version: 1;
  /** The weights in use, after missing signals gave theirs to the others. */
  readonly weights: BySignal;
  readonly missingSignals: readonly string[];
  /** The rows read and set aside, by table. */
  readonly tables: InputReport['tables'];
  readonly notes: readonly string[];
}

export interface GroupsEvaluation extends InputFacts, GroupsReport, RuleReport {
  /** Ids in the file that match nobody. */
  readonly unknown: number;
  readonly comparison?: Comparison;
}

/** What `compare` gives without `groups`. */
export type MethodsEvaluation = InputFacts & { readonly comparison: Comparison };
export type Tuning = InputFacts & WeightSearch;
export type UserExplanation = InputFacts & Explanation;
