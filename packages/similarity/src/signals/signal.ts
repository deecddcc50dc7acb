import type { Answers, Census, Habits, Lists } from '@convene/core';
import type { CostBuilder } from '@convene/kernels';
import type { AnswerSettings, SimilaritySettings } from '@convene/settings';
import type { Traits } from '../traits/traits.ts';

/** A number for each signal of a run, by its name. */
export type BySignal = Record<string, number>;

/** What is known about the users, and what the organiser asked for. A signal reads only what it needs. */
export interface SignalInput {
  readonly network: Census;
  readonly habits: Habits;
  readonly traits: Traits;
  readonly answers: Answers;
  /** The organiser's score for each of some pairs. */
  readonly affinity?:
    | { readonly first: Int32Array; readonly second: Int32Array; readonly scores: ArrayLike<number> }
    | undefined;
  /** Its `weights` add up to 1. */
  readonly settings: SimilaritySettings & Partial<AnswerSettings>;
}

/** One signal of a run, as plain data. */
export interface StatedSignal<Data = unknown> {
  /** As the summary has it. */
  readonly name: string;
  /** Completes "Nothing is known of their …". */
  readonly topic: string;
  readonly weight: number;
  readonly data: Data;
}

/** A signal's values, each from 0 to 1. Successive calls are quickest when they have the same `user`. */
export interface Similarity {
  /** Someone of whom nothing is known scores 0 with everyone. */
  knows(user: number): boolean;
  between(user: number, other: number): number;
  /** Good enough for planning, and no dearer. */
  roughly(user: number, other: number): number;
  /** Sorted lists of people worth trying as mates, however unlike they look. They may name people who are no users. */
  readonly ties?: Lists;
}

/** A kind of signal. `Data` and `Slice` are plain values and typed arrays, so that a task can carry them. */
export interface SignalKind<Data, Slice = Data> {
  readonly kind: string;
  /** Each signal of this kind that the run has. */
  state(input: SignalInput): StatedSignal<Data>[];
  bind(data: Data): Similarity;
  /** The same signal among some users alone, who are then known by their position. */
  pick(data: Data, members: Int32Array): Data;
  /** What `addCosts` needs for some users alone. */
  slice(data: Data, members: Int32Array): Slice;
  /** Describes the same values to the kernels, which work them out for a whole part, rounded. */
  addCosts(builder: CostBuilder, slice: Slice, weight: number): void;
}
