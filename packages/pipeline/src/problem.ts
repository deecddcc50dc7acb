import type { Grouping } from '@convene/core';
import type { NamedLabels, SizeRule, StatedRule } from '@convene/grouping';
import type { SearchSettings } from '@convene/settings';
import type { SpaceData } from '@convene/similarity';
import type { Move } from './keep/moves.ts';

/** A run whose groups are to be kept. Its labels are those of the people who take part now. */
export interface EarlierRun extends NamedLabels {
  /** Of each group as it was, with those who have left since. */
  readonly sizes: readonly number[];
  /** 1 for those whom it left out; and for those of them for whom the plan had a seat that the rules refused. */
  readonly waited: Uint8Array;
  readonly fittedNowhere: Uint8Array;
}

/** Who is to be grouped, and how. It is plain values and typed arrays throughout, so that it can be sent anywhere. */
export interface Problem {
  readonly space: SpaceData;
  /** Those who take part, in rising order. */
  readonly users: Int32Array;
  /** In place of the usual size of a region. A small one lets a small run go by regions. */
  readonly regionUsers?: number;
  /** For a region: how many take part in the whole run, which sets the effort that each gets. */
  readonly usersInAll?: number;
  readonly rules: readonly StatedRule[];
  /** 1 for those who were left out last time. */
  readonly waited: Uint8Array;
  /** Among those who did not wait last time, a lower claim waits first. */
  readonly claimToSeat?: Int32Array;
  /** Their names pass to the groups that have their people. */
  readonly pins?: NamedLabels | undefined;
  /** With `--continuity keep`, the run that each round amends. */
  readonly earlier?: readonly EarlierRun[] | undefined;
  readonly settings: SizeRule & SearchSettings & { readonly keepMargin?: number | undefined };
}

export interface Solution extends Grouping {
  /** Only if workers measured the groups: as `signalsOfGroups` gives them. */
  readonly signals?: Float64Array;
  /** Only if an earlier run was amended. */
  readonly moves?: readonly Move[];
}
