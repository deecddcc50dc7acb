import type { BySignal } from '@convene/similarity';

/** Every distance here has two decimals, so that no exact distance between two homes can be worked back from it. */
export interface Closeness {
  readonly meanDistance: number;
  readonly bySignal: BySignal;
}

export interface Mate {
  readonly user: string;
  readonly distance: number;
  readonly friend: boolean;
  readonly commonFriends: number;
}

/** Something that the person has, and how many of their mates have it too. */
export interface Shared {
  readonly name: string;
  readonly mates: number;
}

export interface CommonGround {
  /** Categories that the person visits, those that add most to the likeness first. */
  readonly tastes: readonly Shared[];
  /** The person's free days (stated, or else with a check-in) that suit the most mates. */
  readonly days: readonly Shared[];
  /** How many mates are friends, and how many of the others have a friend in common with the person. */
  readonly friends: number;
  readonly friendsOfFriends: number;
  /** How many mates have a known home, and a round distance within which they live. Null if there is none to give. */
  readonly homes: { readonly mates: number; readonly withinKm: number } | null;
}

/** How the person's answer compares with their mates', by a signal of `--alike`, `--unlike` or `--affinity`. */
export type AnswerGround =
  /** `answered` counts the mates who filled the column in. The gaps are from the person to them. */
  | {
      readonly kind: 'numbers';
      readonly answered: number;
      readonly span: number;
      readonly widestGap: number;
      readonly meanGap: number;
    }
  /** `tags` are the person's that most mates have too, and `sharing` counts the mates who have any of the person's. */
  | { readonly kind: 'tags'; readonly answered: number; readonly sharing: number; readonly tags: readonly Shared[] }
  /** The listed mates whose score with the person is not 0, highest first. `scored` counts all such mates. */
  | {
      readonly kind: 'scores';
      readonly scored: number;
      readonly scores: readonly { readonly user: string; readonly score: number }[];
    };

/** What stands between the person and another group. */
export type Obstacle =
  /** These hard rules refuse them a seat there, whoever gives it up. */
  | { readonly kind: 'refused'; readonly rules: readonly string[] }
  /** Every swap into it would cost the others at least what it gains. */
  | { readonly kind: 'no-gain' }
  /** Every swap that would lower the mean distance breaks one of these hard rules, or goes against a soft one. */
  | { readonly kind: 'swap-barred'; readonly rules: readonly string[] }
  /** Nothing: a swap with this member keeps the rules, and lowers the mean distance. */
  | { readonly kind: 'none'; readonly swapWith: string }
  /** Swaps were not tried: the groups are too large, or the person has no mates to leave. */
  | { readonly kind: 'not-examined' };

export interface Alternative {
  readonly group: string;
  /** From the person to its members. */
  readonly meanDistance: number;
  /** Null for a group that is no closer than their own. */
  readonly obstacle: Obstacle | null;
}

export interface OwnGroup extends Closeness, CommonGround {
  readonly name: string;
  readonly size: number;
  /** Closest first. In a large group, only the closest. */
  readonly mates: readonly Mate[];
  /** By signal, for those that count and that the person has an answer for. */
  readonly answers: Readonly<Record<string, AnswerGround>>;
  /** By column of `--share`, the group's tag, if it has one. */
  readonly shares: Readonly<Record<string, string>>;
  /** Every rule that the group breaks, if it is small enough to check, and whether `--soft` names it. */
  readonly brokenRules: readonly { readonly rule: string; readonly soft: boolean }[];
  /** The first of them. */
  readonly breaks: string | null;
}

export interface Facts {
  /** Of this format. */
  readonly version: 1;
  readonly user: string;
  /** `alone` is a group of one. */
  readonly status: 'placed' | 'alone' | 'unplaced';
  /** Why they are unplaced. */
  readonly reason: string | null;
  /** Null unless they are placed. */
  readonly group: OwnGroup | null;
  /** From the person to the others who take part, or to a seeded sample of them. Null if they do not take part. */
  readonly toAnyone: (Closeness & { readonly people: number; readonly sampled: boolean }) | null;
  readonly weights: BySignal;
  /** Signals that count, of which nothing is known for this person. */
  readonly lacks: readonly string[];
  /** The others who are tied to the person, and the options that tie them. */
  readonly party: readonly string[];
  readonly tiedBy: readonly string[];
  /** The group that `--pin` gives them. */
  readonly pinnedTo: string | null;
  /** Of the other groups of two or more: how many there are, and how many are closer than the person's own. */
  readonly otherGroups: number;
  readonly closerGroups: number;
  /** How many of the closer groups each hard rule refuses them. For someone without mates, all groups count as closer. */
  readonly refusedBy: Readonly<Record<string, number>>;
  /** The closest other groups. */
  readonly alternatives: readonly Alternative[];
}

export interface Explanation extends Facts {
  /** The same in words. They are plain text, and hold names from the data. */
  readonly sentences: readonly string[];
}
