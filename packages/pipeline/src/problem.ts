import type { SizeRule, StatedRule } from '@convene/grouping';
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
  /** Earlier groups, whose names pass to the groups that are mostly theirs: each user's index into `names`, or -1. */
  readonly earlier?: { readonly groupOf: Int32Array; readonly names: readonly string[] } | undefined;
  readonly settings: SizeRule & SearchSettings;
}
