import { type Control, listCount, sequence } from '@convene/core';
import {
  type City,
  type ComponentName,
  type Components,
  componentsFor,
  type MarketTerms,
  type Offers,
  type Scored,
  type SuggestionSpec,
  spreadOf,
  surveyedUsers,
} from '@convene/recommend';
import type { MeetupSettings, ModelSettings } from '@convene/settings';
import { ThreadPool, toShared } from '@convene/threads';
import type { Fitted, SuggestionLists } from './thread.ts';

const USERS_PER_TASK = 1000;
const SURVEYED_PER_TASK = 250;
const GROUPS_PER_TASK = 100;

export interface SuggestionChunk {
  readonly users: Int32Array;
  readonly lists: SuggestionLists;
}

function chunksOf<List extends { length: number; slice(from: number, to: number): List }>(
  list: List,
  size: number,
): List[] {
  return Array.from({ length: Math.ceil(list.length / size) }, (_, at) => list.slice(at * size, (at + 1) * size));
}

/** Fits the components of one city's model, and answers for many users or groups, on a pool of threads. */
export class ThreadedModel {
  readonly fitted: Fitted;

  constructor(
    private readonly pool: ThreadPool,
    city: City,
    settings: ModelSettings,
    private readonly control: Control,
  ) {
    this.fitted = { city: toShared(city), settings, components: {} };
  }

  async fit(names: readonly ComponentName[]): Promise<void> {
    const missing = names.filter((name) => !(name in this.fitted.components));
    const requests = missing.map((name) => ({ name }));
    const components = await this.runAll<Components[ComponentName]>('fit', 'fitting', requests);
    Object.assign(this.fitted.components, Object.fromEntries(missing.map((name, at) => [name, components[at]])));
  }

  /** The last step in fitting the blend for places. */
  async fitSpread(): Promise<void> {
    const { city } = this.fitted;
    const users = surveyedUsers(city);
    const requests = chunksOf(users, SURVEYED_PER_TASK).map((chunk) => ({ users: chunk }));
    const lists = await this.runAll<Scored[][]>('survey', 'ranking places', requests);
    this.fitted.spread = toShared(spreadOf(city, users, lists.flat()));
  }

  async suggest(spec: SuggestionSpec, users: Int32Array, top: number): Promise<SuggestionChunk[]> {
    await this.fit(componentsFor(spec));
    if (spec.kind === 'places' && spec.method === 'blend') await this.fitSpread();
    const requests = chunksOf(users, USERS_PER_TASK).map((chunk) => ({ spec, users: chunk, top }));
    const answers = await this.runAll<SuggestionLists>('suggest', `suggesting ${spec.kind}`, requests);
    return answers.map((lists, at) => ({ users: requests[at].users, lists }));
  }

  /** What each group of the market could be offered. */
  async appraise(market: MarketTerms, rule: MeetupSettings['meetupRule']): Promise<Offers[]> {
    await this.fit(['placeRanker', 'placeSignals']);
    const terms = toShared({ ...market, homes: this.fitted.city.homes, agreements: market.agreements.map(toShared) });
    const chunks = chunksOf(sequence(listCount(terms.members)), GROUPS_PER_TASK);
    const requests = chunks.map((groups) => ({ terms, rule, groups }));
    return (await this.runAll<Offers[]>('appraise', 'planning meetups', requests)).flat();
  }

  private async runAll<Result>(name: string, stage: string, requests: readonly object[]): Promise<Result[]> {
    const { signal, onProgress } = this.control;
    signal?.throwIfAborted();
    let done = 0;
    const run = async (request: object): Promise<Result> => {
      const result = await this.pool.run<Result>(name, { ...this.fitted, ...request }, signal);
      onProgress?.({ stage, done: ++done, total: requests.length });
      return result;
    };
    if (requests.length > 0) onProgress?.({ stage, done, total: requests.length });
    return Promise.all(requests.map(run));
  }
}

/** Starts the threads at once, so that they load while `work` reads its input, and ends them afterwards. */
export async function withThreads<Result>(
  threads: number | undefined,
  work: (pool: ThreadPool) => Promise<Result>,
): Promise<Result> {
  const pool = new ThreadPool('recommend-thread.js', threads);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
