import { listCount, sequence } from '@convene/core';
import {
  type City,
  type ComponentName,
  componentsFor,
  type MarketTerms,
  type Offers,
  type SuggestionSpec,
  spreadOf,
  surveyedUsers,
} from '@convene/recommend';
import type { MeetupSettings, ModelSettings } from '@convene/settings';
import { perform, type TaskContext, toShared } from '@convene/tasks';
import type * as steps from './steps.ts';

const USERS_PER_TASK = 1000;
const SURVEYED_PER_TASK = 250;
const GROUPS_PER_TASK = 100;

type Steps = typeof steps;

export interface SuggestionChunk {
  readonly users: Int32Array;
  readonly lists: steps.SuggestionLists;
}

function chunksOf(list: Int32Array, size: number): Int32Array[] {
  return Array.from({ length: Math.ceil(list.length / size) }, (_, at) => list.subarray(at * size, (at + 1) * size));
}

/** Fits the components of one city's model, and answers for many users or groups, by a runner's tasks. */
export class RunningModel {
  readonly fitted: steps.Fitted;

  constructor(
    private readonly context: TaskContext,
    city: City,
    settings: ModelSettings,
  ) {
    this.fitted = { city: toShared(city), settings, components: {} };
  }

  async fit(names: readonly ComponentName[]): Promise<void> {
    const missing = names.filter((name) => !(name in this.fitted.components));
    const components = await this.runAll('fit', 'fitting', missing, this.sharing([]));
    for (const [at, name] of missing.entries())
      Object.assign(this.fitted.components, { [name]: toShared(components[at]) });
  }

  /** The last step in fitting the blend for places. */
  async fitSpread(): Promise<void> {
    const { city } = this.fitted;
    const users = surveyedUsers(city);
    const shared = this.sharing(componentsFor({ kind: 'places', method: 'blend' }));
    const lists = await this.runAll('survey', 'ranking places', chunksOf(users, SURVEYED_PER_TASK), shared);
    this.fitted.spread = toShared(spreadOf(city, users, lists.flat()));
  }

  async suggest(spec: SuggestionSpec, users: Int32Array, top: number): Promise<SuggestionChunk[]> {
    await this.fit(componentsFor(spec));
    if (spec.kind === 'places' && spec.method === 'blend') await this.fitSpread();
    const requests = chunksOf(users, USERS_PER_TASK).map((chunk) => ({ spec, users: chunk, top }));
    const answers = await this.runAll(
      'suggest',
      `suggesting ${spec.kind}`,
      requests,
      this.sharing(componentsFor(spec)),
    );
    return answers.map((lists, at) => ({ users: requests[at].users, lists }));
  }

  /** What each group of the market could be offered. */
  async appraise(market: MarketTerms, rule: MeetupSettings['meetupRule']): Promise<Offers[]> {
    const needed = componentsFor({ kind: 'places', method: 'blend' });
    await this.fit(needed);
    const terms = { ...market, homes: this.fitted.city.homes };
    const shared: steps.FittedMarket = { ...this.sharing(needed), terms, rule };
    const chunks = chunksOf(sequence(listCount(terms.members)), GROUPS_PER_TASK);
    return (await this.runAll('appraise', 'planning meetups', chunks, shared)).flat();
  }

  /** The model with only some of its components, so that no others are sent. */
  private sharing(names: readonly ComponentName[]): steps.Fitted {
    return {
      ...this.fitted,
      components: Object.fromEntries(names.map((name) => [name, this.fitted.components[name]])),
    };
  }

  private async runAll<Name extends keyof Steps>(
    step: Name,
    name: string,
    inputs: readonly Parameters<Steps[Name]>[0][],
    shared: steps.Fitted,
  ): Promise<Awaited<ReturnType<Steps[Name]>>[]> {
    const results: Awaited<ReturnType<Steps[Name]>>[] = [];
    await perform<Steps[Name]>(this.context, {
      name,
      step,
      count: inputs.length,
      shared,
      hasLargeResult: step === 'fit',
      inputOf: (index) => inputs[index],
      accept(result, index) {
        results[index] = result;
      },
    });
    return results;
  }
}
