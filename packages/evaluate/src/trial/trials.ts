import { counted, InputError, type MemberLists, memberLists, Random, sequence } from '@convene/core';
import { countSizes, groupSizes, measureSignals } from '@convene/grouping';
import { findGroups, type Problem, type RunContext } from '@convene/pipeline';
import type { TrialSettings } from '@convene/settings';
import type { BySignal, SignalSpace } from '@convene/similarity';
import { drawCircles } from '../sample.ts';
import { deal } from '../score/score.ts';
import { PairTable } from './pair-table.ts';

/** Whom the trials group, and how. */
export interface Sample {
  readonly users: number;
  /** How many take part. If that is more than `users`, these are a seeded sample, drawn in circles of friends. */
  readonly of: number;
  readonly sampled: boolean;
  readonly size: number;
  readonly method: TrialSettings['method'];
}

/** One grouping of the sample. */
export interface Trial {
  /** The mean distance and the silhouette are by these weights, so the signals compare better across weightings. */
  readonly weights: BySignal;
  readonly silhouette: number | null;
  readonly meanDistance: number;
  readonly bySignal: BySignal;
  /** How many groups have each size. */
  readonly sizes: Record<number, number>;
}

/** Groups one sample again and again, with no rules: the methods that it is compared with know none. */
export class Trials {
  readonly people: Int32Array;
  readonly sizes: readonly number[];
  readonly sample: Sample;
  /** Under the weights that the user gave. */
  readonly space: SignalSpace;

  private readonly pairs: PairTable;

  constructor(
    { users, space }: { readonly users: Int32Array; readonly space: SignalSpace },
    private readonly settings: TrialSettings,
    readonly context: RunContext,
  ) {
    const { size, method, seed } = settings;
    this.space = space;
    this.people = drawCircles(users, space.ties[0], settings.sample, Random.for(seed, 'trial sample'));
    const { length } = this.people;
    this.sample = { users: length, of: users.length, sampled: length < users.length, size, method };
    this.sizes = groupSizes(length, { size, remainder: 'spread' });
    if (this.sizes.length < 2) {
      const remedy = this.sample.sampled ? 'Raise --sample or lower --size' : 'Lower --size';
      throw new InputError(`This needs two groups of about ${size}, but has ${counted(length, 'user')}. ${remedy}.`);
    }
    if (space.present.length === 0) throw new InputError('Nothing is known about anyone, so all groupings are alike.');
    this.pairs = new PairTable(space, this.people);
  }

  /** Its users are positions in `people`. */
  problem(space = this.space, method = this.settings.method): Problem {
    const { people } = this;
    const { size, effort, seed } = this.settings;
    return {
      space: { kind: 'sample', of: space.data, people },
      users: sequence(people.length),
      rules: [],
      waited: new Uint8Array(people.length),
      settings: { size, remainder: 'spread', method, effort, seed },
    };
  }

  async groupBy(space: SignalSpace, method?: TrialSettings['method']): Promise<MemberLists> {
    const { runner, signal } = this.context;
    // No progress: several of these run at once, and their stages would flicker.
    return this.asUsers(memberLists(await findGroups(this.problem(space, method), { runner, signal })));
  }

  /** Turns groups of positions in `people` into groups of users. */
  asUsers(groups: Iterable<readonly number[]>): MemberLists {
    return Array.from(groups, (members) => members.map((at) => this.people[at]));
  }

  byLot(): MemberLists {
    return deal(Array.from(this.people), this.sizes, Random.for(this.settings.seed, 'random trial'));
  }

  judge(groups: MemberLists, space = this.space): Trial {
    const { weights } = space;
    const { meanDistance, bySignal } = measureSignals(space, groups);
    const silhouette = this.pairs.silhouette(groups, space);
    return { weights, silhouette, meanDistance, bySignal, sizes: countSizes(groups) };
  }

  async tryWeights(weights: BySignal): Promise<Trial> {
    const space = this.space.weighted(weights);
    return this.judge(await this.groupBy(space), space);
  }
}
