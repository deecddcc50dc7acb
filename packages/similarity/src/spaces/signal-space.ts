import { InputError, type Lists, listed, sum } from '@convene/core';
import { CostBuilder, type CostMatrix } from '@convene/kernels';
import { affinity } from '../signals/affinity.ts';
import { alike } from '../signals/alike.ts';
import { SIGNAL_KINDS, signalKind } from '../signals/kinds.ts';
import type { BySignal, SignalInput, Similarity, StatedSignal } from '../signals/signal.ts';
import type { Space } from './space.ts';

/** The signals of a run, as plain data. Their weights add up to 1. */
export interface SignalsData {
  readonly kind: 'signals';
  readonly size: number;
  readonly signals: readonly (StatedSignal & { readonly kind: string })[];
  /** The names of those that nobody who takes part has. */
  readonly missing: readonly string[];
}

export interface SignalSlice {
  readonly kind: 'signals';
  readonly size: number;
  readonly signals: readonly { readonly kind: string; readonly weight: number; readonly slice: unknown }[];
}

function whyNothingCounts({ signals, missing }: SignalsData): string {
  const present = signals.filter(({ name }) => !missing.includes(name));
  if (present.some(({ kind }) => kind !== alike.kind && kind !== affinity.kind))
    return `--weights counts only signals that the input lacks (${missing.join(', ')}).`;
  const have = `${listed(present.map(({ name }) => name))} ${present.length > 1 ? 'have' : 'has'}`;
  return `No signal counts: ${have} the weight 0, and the input lacks ${listed(missing)}.`;
}

/** Scales the weights to sum to 1. A missing signal gives its weight to the others, in proportion. */
function withWeights(data: SignalsData, asked: readonly number[]): SignalsData {
  const { signals, missing } = data;
  // With nothing known about anyone, every grouping is as good as any other, whatever the weights.
  const ignored = missing.length < signals.length ? missing : [];
  const kept = signals.map(({ name }, at) => (ignored.includes(name) ? 0 : asked[at]));
  const total = sum(kept);
  if (total === 0) throw new InputError(whyNothingCounts(data));
  return { ...data, signals: signals.map((signal, at) => ({ ...signal, weight: kept[at] / total })) };
}

/** Distance as 1 minus the weighted sum of the signals. */
export class SignalSpace implements Space {
  readonly size: number;
  /** Of every signal, in the order of `valuesBetween`. */
  readonly names: readonly string[];
  readonly missing: readonly string[];
  /** The names that are not missing. */
  readonly present: readonly string[];
  readonly weights: BySignal;
  readonly topics: Readonly<Record<string, string>>;
  readonly ties: readonly Lists[];
  private readonly similarities: readonly Similarity[];
  /** Those that have any weight. */
  private readonly counted: readonly { readonly similarity: Similarity; readonly weight: number }[];

  /** The one place that decides whether a signal is present: it is, if it knows any of `users`. */
  static of(input: SignalInput, users: Int32Array): SignalSpace {
    const { weights } = input.settings;
    const total = sum(Object.values(weights));
    const shares = Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, weight / total]));
    const shared = { ...input, settings: { ...input.settings, weights: shares as typeof weights } };
    const signals = SIGNAL_KINDS.flatMap(({ kind, state }) => state(shared).map((signal) => ({ ...signal, kind })));
    const isMissing = ({ kind, data }: SignalsData['signals'][number]): boolean => {
      const similarity = signalKind(kind).bind(data);
      return !users.some((user) => similarity.knows(user));
    };
    const missing = signals.filter(isMissing).map(({ name }) => name);
    const asked = signals.map(({ weight }) => weight);
    return new SignalSpace(
      withWeights({ kind: 'signals', size: input.network.userIds.length, signals, missing }, asked),
    );
  }

  constructor(readonly data: SignalsData) {
    const { signals } = data;
    this.size = data.size;
    this.names = signals.map(({ name }) => name);
    this.missing = data.missing;
    this.present = this.names.filter((name) => !data.missing.includes(name));
    this.weights = this.byName(signals.map(({ weight }) => weight));
    this.topics = Object.fromEntries(signals.map(({ name, topic }) => [name, topic]));
    this.similarities = signals.map((signal) => signalKind(signal.kind).bind(signal.data));
    this.counted = this.similarities
      .map((similarity, at) => ({ similarity, weight: signals[at].weight }))
      .filter(({ weight }) => weight > 0);
    this.ties = this.similarities.flatMap(({ ties }) => ties ?? []);
  }

  /** The same signals under other weights. */
  weighted(weights: BySignal): SignalSpace {
    return new SignalSpace(
      withWeights(
        this.data,
        this.names.map((name) => weights[name] ?? 0),
      ),
    );
  }

  /** Names numbers that are in the order of the signals. */
  byName(values: ArrayLike<number>): BySignal {
    return Object.fromEntries(this.names.map((name, at) => [name, values[at]]));
  }

  /** The signals that count, of which nothing is known for the user. */
  lackedBy(user: number): string[] {
    return this.names.filter((name, at) => this.weights[name] > 0 && !this.similarities[at].knows(user));
  }

  /**
   * For each signal that counts and that most pairs score on, its weight and those of `users` who lack it.
   * Having no friends is no such gap: nearly every pair scores 0 there anyway.
   */
  gapsAmong(users: Int32Array): { weight: number; lacking: Int32Array }[] {
    return this.counted
      .filter(({ similarity }) => !similarity.ties)
      .map(({ similarity, weight }) => ({ weight, lacking: users.filter((user) => !similarity.knows(user)) }));
  }

  /** Each signal's similarity. Quickest when successive calls have the same `user`. */
  valuesBetween(user: number, other: number, values: Float64Array = new Float64Array(this.names.length)): Float64Array {
    for (let at = 0; at < values.length; at++) values[at] = this.similarities[at].between(user, other);
    return values;
  }

  /** The weighted sum of a number for each signal, which are in their order from `first` on. */
  weigh(values: ArrayLike<number>, first = 0): number {
    const { signals } = this.data;
    let total = 0;
    for (let at = 0; at < signals.length; at++) total += signals[at].weight * values[first + at];
    return total;
  }

  distance(user: number, other: number): number {
    let total = 0;
    for (const { similarity, weight } of this.counted) total += weight * similarity.between(user, other);
    return 1 - total;
  }

  roughDistance(user: number, other: number): number {
    let total = 0;
    for (const { similarity, weight } of this.counted) total += weight * similarity.roughly(user, other);
    return 1 - total;
  }

  /** The same space among some users alone, who are then known by their position. */
  pick(members: Int32Array): SignalsData {
    const signals = this.data.signals.map((signal) => ({
      ...signal,
      data: signalKind(signal.kind).pick(signal.data, members),
    }));
    return { ...this.data, size: members.length, signals };
  }

  slice(members: Int32Array): SignalSlice {
    const signals = this.data.signals
      .filter(({ weight }) => weight > 0)
      .map(({ kind, weight, data }) => ({ kind, weight, slice: signalKind(kind).slice(data, members) }));
    return { kind: 'signals', size: members.length, signals };
  }
}

export function costsOfSignals({ size, signals }: SignalSlice, unit: number): CostMatrix {
  const builder = new CostBuilder(size, unit);
  for (const { kind, weight, slice } of signals) signalKind(kind).addCosts(builder, slice, weight);
  return builder.build();
}
