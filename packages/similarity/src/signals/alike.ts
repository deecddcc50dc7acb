import { InputError, type NumberColumn, pickNumbers } from '@convene/core';
import { ANSWER_WEIGHT, columnAndNumber } from '@convene/settings';
import { type Profiles, tagProfiles } from '../traits/profiles.ts';
import { cosine } from './cosine.ts';
import type { SignalInput, SignalKind, Similarity, StatedSignal } from './signal.ts';

/** Numbers, scaled so that a gap of 1 or more leaves no likeness, or else the profiles of tags. */
type Data = { readonly isTurned: boolean } & ({ readonly scaled: Float64Array } | { readonly profiles: Profiles });

/** In units of the 95th less the 5th percentile, from the median. A few outliers then flatten nobody else's gaps. */
function scale({ values }: NumberColumn): Float64Array {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  const percentile = (percent: number): number => sorted[Math.max(0, Math.ceil((percent * sorted.length) / 100) - 1)];
  const range = percentile(95) - percentile(5) || percentile(100) - percentile(0) || 1;
  const median = percentile(50);
  return values.map((value) => (value - median) / range);
}

class Closeness implements Similarity {
  constructor(private readonly scaled: Float64Array) {}

  knows(user: number): boolean {
    return !Number.isNaN(this.scaled[user]);
  }

  between(user: number, other: number): number {
    return 1 - Math.min(1, Math.abs(this.scaled[user] - this.scaled[other])) || 0;
  }

  roughly(user: number, other: number): number {
    return this.between(user, other);
  }
}

/** 1 less a similarity, except that someone who gave no answer still scores 0. */
function turned(alikeness: Similarity): Similarity {
  const knows = (user: number): boolean => alikeness.knows(user);
  const between = (user: number, other: number): number =>
    knows(user) && knows(other) ? 1 - alikeness.between(user, other) : 0;
  return { knows, between, roughly: between };
}

function stateOne({ answers, settings }: SignalInput, option: 'alike' | 'unlike', clause: string): StatedSignal<Data> {
  const { column: name = '', number: weight = 0 } = columnAndNumber(clause, ANSWER_WEIGHT) ?? {};
  const column = answers.numbersOrTags(`--${option}`, name);
  const data = 'values' in column ? { scaled: scale(column) } : { profiles: tagProfiles(column, settings.idf) };
  return { name: `${option} ${name}`, topic: name, weight, data: { ...data, isTurned: option === 'unlike' } };
}

function pick(data: Data, members: Int32Array): Data {
  return 'scaled' in data
    ? { ...data, scaled: pickNumbers(data.scaled, members) }
    : { ...data, profiles: cosine.pick(data.profiles, members) };
}

/** People gave like answers in a column of the roster or, turned round, unlike ones. */
export const alike: SignalKind<Data> = {
  kind: 'alike',
  state(input) {
    const options = ['alike', 'unlike'] as const;
    const signals = options.flatMap((option) =>
      (input.settings[option] ?? []).map((clause) => stateOne(input, option, clause)),
    );
    const twice = signals.find(({ name }, at) => signals.findIndex((other) => other.name === name) < at);
    if (twice) throw new InputError(`--${twice.name} is given twice, with different weights.`);
    return signals;
  },
  bind(data) {
    const alikeness = 'scaled' in data ? new Closeness(data.scaled) : cosine.bind(data.profiles);
    return data.isTurned ? turned(alikeness) : alikeness;
  },
  pick,
  slice: pick,
  addCosts(builder, slice, weight) {
    if ('scaled' in slice) builder.addRamp(slice.scaled, weight, slice.isTurned);
    else builder.addProducts(slice.profiles, weight, slice.isTurned);
  },
};
