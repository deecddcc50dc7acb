// The entry of the threads. A pool serves one city, so each thread keeps one model, and its scratch memory with it.
import { type Lists, packLists, unpackLists } from '@convene/core';
import {
  type City,
  type ComponentName,
  type Components,
  fitComponent,
  type Meetup,
  Model,
  type SuggestionSpec,
} from '@convene/recommend';
import type { MeetupChoiceSettings, ModelSettings } from '@convene/settings';
import { toShared } from '@convene/threads';

export interface Fitted {
  readonly city: City;
  readonly settings: ModelSettings;
  readonly components: Partial<Components>;
}

/** A list of suggestions for each of some users, with columns that run beside `items`. */
export interface SuggestionLists extends Lists {
  readonly score: Float64Array;
  readonly reason: Uint8Array;
  readonly detail: Int32Array;
}

let model: Model | undefined;

function modelOf({ city, settings, components }: Fitted): Model {
  model ??= new Model(city, settings);
  Object.assign(model.components, components);
  return model;
}

export function fit({ city, settings, name }: Fitted & { name: ComponentName }): Components[ComponentName] {
  return toShared(fitComponent(name, city, settings));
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

export function plan(request: Fitted & { groups: Lists; choice: MeetupChoiceSettings }): Meetup[] {
  const planner = modelOf(request).meetupPlanner(request.choice);
  return unpackLists(request.groups).map((members) => planner.plan(members));
}
