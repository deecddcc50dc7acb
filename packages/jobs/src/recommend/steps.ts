// What threads do for the recommenders. The model is a batch's shared data, and each thread keeps its scratch memory.
import { type Lists, packLists } from '@convene/core';
import {
  Appraiser,
  type City,
  type ComponentName,
  type Components,
  Market,
  type MarketTerms,
  Model,
  type Offers,
  type Scored,
  type Spread,
  type SuggestionSpec,
} from '@convene/recommend';
import type { MeetupSettings, ModelSettings } from '@convene/settings';
import type { Surroundings } from '@convene/tasks';

export interface Fitted {
  readonly city: City;
  readonly settings: ModelSettings;
  readonly components: Partial<Components>;
  spread?: Spread;
}

/** A list of suggestions for each of some users, with columns that run beside `items`. */
export interface SuggestionLists extends Lists {
  readonly score: Float64Array;
  readonly reason: Uint8Array;
  readonly detail: Int32Array;
}

export interface FittedMarket extends Fitted {
  readonly terms: MarketTerms;
  readonly rule: MeetupSettings['meetupRule'];
}

function modelOf({ city, settings, components, spread }: Fitted): Model {
  return Object.assign(new Model(city, settings, { ...components }), { spread });
}

function appraiserOf(market: FittedMarket): Appraiser {
  return new Appraiser(modelOf(market), new Market(market.terms), market.rule);
}

export function fit(name: ComponentName, { shared }: Surroundings<Fitted>): Components[ComponentName] {
  return modelOf(shared).component(name);
}

export function survey(users: Int32Array, { remembered }: Surroundings<Fitted>): Scored[][] {
  return remembered(modelOf).survey(users);
}

export function suggest(
  { spec, users, top }: { spec: SuggestionSpec; users: Int32Array; top: number },
  { remembered }: Surroundings<Fitted>,
): SuggestionLists {
  const suggester = remembered(modelOf).suggester(spec);
  const lists = Array.from(users, (user) => suggester.suggest(user, top));
  const all = lists.flat();
  return {
    ...packLists(lists.map((list) => list.map(({ item }) => item))),
    score: new Float64Array(all.map(({ score }) => score)),
    reason: new Uint8Array(all.map(({ reason }) => reason)),
    detail: new Int32Array(all.map(({ detail }) => detail)),
  };
}

export function appraise(groups: Int32Array, { remembered }: Surroundings<FittedMarket>): Offers[] {
  return Array.from(groups, (group) => remembered(appraiserOf).appraise(group));
}
