import type { NamedLabels, SizeRule, StatedRule } from '@convene/grouping';
import type { SearchSettings } from '@convene/settings';
import type { SpaceData } from '@convene/similarity';

/** Who is to be grouped, and how. It is plain values and typed arrays throughout, so that it can be sent anywhere. */
export interface Problem {
  readonly space: SpaceData;
  /** Those who take part, in rising order. */
  readonly users: Int32Array;
  readonly rules: readonly StatedRule[];
  /** 1 for those who were left out last time. */
  readonly waited: Uint8Array;
  /** Among those who did not wait last time, a lower claim waits first. */
  readonly claimToSeat?: Int32Array;
  /** Groups that are pinned, and earlier groups that are kept. Their names pass to the groups that are mostly theirs. */
  readonly pins?: NamedLabels | undefined;
  readonly earlier?: NamedLabels | undefined;
  readonly settings: SizeRule & SearchSettings;
}
