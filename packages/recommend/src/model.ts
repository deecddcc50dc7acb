import type { ModelSettings, PeopleMethod, PlaceMethod } from '@convene/settings';
import type { City } from './city/city.ts';
import { affinityClusters, densityClusters, type VenueClusters } from './clusters/venue-clusters.ts';
import { layerProfiles } from './paper/layer-profiles.ts';
import { type PaperModel, PaperPeople, PaperPlaces } from './paper/paper-methods.ts';
import { BlendPeople } from './people/blend-people.ts';
import { peopleRanker } from './people/people-ranker.ts';
import { peopleSignals } from './people/people-signals.ts';
import { BlendPlaces } from './places/blend-places.ts';
import { placeRanker } from './places/place-ranker.ts';
import { PlaceScorer } from './places/place-scorer.ts';
import { placeSignals } from './places/place-signals.ts';
import { type Spread, SURVEY_DEPTH, spreadOf, surveyedUsers } from './places/spread.ts';
import { popularPeople, popularPlaces } from './popular.ts';
import type { Scored } from './sparse/top-k.ts';
import type { Suggester } from './suggestion.ts';

function paperModel(city: City, clusters: VenueClusters, settings: ModelSettings): PaperModel {
  return { clusters, profiles: layerProfiles(city, clusters, settings.layerDecay) };
}

/** Each component of a model is plain data that depends on no other component, so threads can fit them side by side. */
const FITTERS = {
  placeRanker,
  dcc: (city: City, settings: ModelSettings): PaperModel =>
    paperModel(city, affinityClusters(city, settings), settings),
  peopleRanker,
  placeSignals,
  rc: (city: City, settings: ModelSettings): PaperModel => paperModel(city, densityClusters(city, settings), settings),
  peopleSignals,
};

export type ComponentName = keyof typeof FITTERS;
export type Components = { readonly [Name in ComponentName]: ReturnType<(typeof FITTERS)[Name]> };

/** The slowest first. */
export const COMPONENT_NAMES = Object.keys(FITTERS) as ComponentName[];

/** What is to be suggested, and by which method. */
export interface SuggestionSpec {
  readonly kind: 'places' | 'people';
  readonly method: PlaceMethod | PeopleMethod;
}

export function componentsFor({ kind, method }: SuggestionSpec): ComponentName[] {
  if (method === 'popular') return [];
  if (method !== 'blend') return [method];
  return kind === 'places' ? ['placeRanker', 'placeSignals'] : ['peopleRanker', 'peopleSignals'];
}

/** A city with the components fitted so far. A component that is missing is fitted when it is first needed. */
export class Model {
  /** Rests on the components of the blend for places. Like them, it is worked out when first needed, unless it is set. */
  spread?: Spread | undefined;
  private readonly suggesters = new Map<string, Suggester>();
  private scorer?: PlaceScorer;

  constructor(
    readonly city: City,
    readonly settings: ModelSettings,
    readonly components: { -readonly [Name in ComponentName]?: Components[Name] } = {},
  ) {}

  component<Name extends ComponentName>(name: Name): Components[Name] {
    this.components[name] ??= FITTERS[name](this.city, this.settings) as Components[Name];
    return this.components[name] as Components[Name];
  }

  suggester(spec: SuggestionSpec): Suggester {
    const key = `${spec.kind} ${spec.method}`;
    const suggester = this.suggesters.get(key) ?? this.newSuggester(spec);
    this.suggesters.set(key, suggester);
    return suggester;
  }

  placeScorer(): PlaceScorer {
    this.scorer ??= new PlaceScorer(this.city, this.component('placeSignals'), this.component('placeRanker').ranker);
    return this.scorer;
  }

  /** What `spreadOf` needs to know of these users. */
  survey(users: Int32Array): Scored[][] {
    return Array.from(users, (user) => this.placeScorer().rank(user, SURVEY_DEPTH));
  }

  private blendPlaces(): BlendPlaces {
    const users = surveyedUsers(this.city);
    this.spread ??= spreadOf(this.city, users, this.survey(users));
    return new BlendPlaces(this.city, this.placeScorer(), this.spread);
  }

  private newSuggester({ kind, method }: SuggestionSpec): Suggester {
    const { city } = this;
    if (method === 'popular') return kind === 'places' ? popularPlaces(city) : popularPeople(city);
    if (method === 'blend') {
      return kind === 'places'
        ? this.blendPlaces()
        : new BlendPeople(city, this.component('peopleSignals'), this.component('peopleRanker'));
    }
    return kind === 'places'
      ? new PaperPlaces(city, this.component(method), this.settings.similarUsers)
      : new PaperPeople(city, this.component(method));
  }
}
