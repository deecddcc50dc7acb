// The entry of the threads. A pool serves one city and one market, so each thread keeps one model, and its scratch memory.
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
import { toShared } from '@convene/threads';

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

let model: Model | undefined;
let appraiser: Appraiser | undefined;

function modelOf({ city, settings, components, spread }: Fitted): Model {
  model ??= new Model(city, settings);
  Object.assign(model.components, components);
  model.spread = spread;
  return model;
}

export function fit(request: Fitted & { name: ComponentName }): Components[ComponentName] {
  return toShared(modelOf(request).component(request.name));
}

export function survey(request: Fitted & { users: Int32Array }): Scored[][] {
  return modelOf(request).survey(request.users);
}

export function suggest(request: Fitted & { spec: SuggestionSpec; users: Int32Array; top: number }): SuggestionLists {
  const suggester = modelOf(request).suggester(request.spec);
  const lists = Array.from(request.users, (user) => suggester.suggest(user, request.top));
  const all = lists.flat();
  return {
    ...packLists(lists.map((list) => list.map(({ item }) => item))),
    score: new Float64Array(all.map(({ score }) => score)),
    reason: new Uint8Array(all.map(({ reason }) => reason)),
    detail: new Int32Array(all.map(({ detail }) => detail)),
  };
}

export function appraise(
  request: Fitted & { terms: MarketTerms; rule: MeetupSettings['meetupRule']; groups: Int32Array },
): Offers[] {
  const ready = appraiser ?? new Appraiser(modelOf(request), new Market(request.terms), request.rule);
  appraiser = ready;
  return Array.from(request.groups, (group) => ready.appraise(group));
}
