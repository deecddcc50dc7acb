import type { MeetupChoiceSettings, ModelSettings, PeopleMethod, PlaceMethod } from '@convene/settings';
import type { City } from './city/city.ts';
import { affinityClusters, densityClusters, type VenueClusters } from './clusters/venue-clusters.ts';
import { MeetupPlanner } from './meetups/meetup-planner.ts';
import { layerProfiles } from './paper/layer-profiles.ts';
import { type PaperModel, PaperPeople, PaperPlaces } from './paper/paper-methods.ts';
import { BlendPeople } from './people/blend-people.ts';
import { peopleRanker } from './people/people-ranker.ts';
import { peopleSignals } from './people/people-signals.ts';
import { BlendPlaces } from './places/blend-places.ts';
import { placeRanker } from './places/place-ranker.ts';
import { placeSignals } from './places/place-signals.ts';
import { popularPeople, popularPlaces } from './popular.ts';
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

export function fitComponent<Name extends ComponentName>(
  name: Name,
  city: City,
  settings: ModelSettings,
): Components[Name] {
  return FITTERS[name](city, settings) as Components[Name];
}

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
  private readonly suggesters = new Map<string, Suggester>();
  private planner?: { readonly key: string; readonly planner: MeetupPlanner };

  constructor(
    readonly city: City,
    readonly settings: ModelSettings,
    readonly components: { -readonly [Name in ComponentName]?: Components[Name] } = {},
  ) {}

  component<Name extends ComponentName>(name: Name): Components[Name] {
    this.components[name] ??= fitComponent(name, this.city, this.settings);
    return this.components[name] as Components[Name];
  }

  suggester(spec: SuggestionSpec): Suggester {
    const key = `${spec.kind} ${spec.method}`;
    const suggester = this.suggesters.get(key) ?? this.newSuggester(spec);
    this.suggesters.set(key, suggester);
    return suggester;
  }

  meetupPlanner(choice: MeetupChoiceSettings): MeetupPlanner {
    const { top, category, avoidCategory, anyPlace, meetupRule, maxKm } = choice;
    const key = JSON.stringify([top, category, avoidCategory, anyPlace, meetupRule, maxKm]);
    if (this.planner?.key !== key) {
      const planner = new MeetupPlanner(
        this.city,
        this.component('placeSignals'),
        this.component('placeRanker'),
        choice,
      );
      this.planner = { key, planner };
    }
    return this.planner.planner;
  }

  private newSuggester({ kind, method }: SuggestionSpec): Suggester {
    const { city } = this;
    if (method === 'popular') return kind === 'places' ? popularPlaces(city) : popularPeople(city);
    if (method === 'blend') {
      return kind === 'places'
        ? new BlendPlaces(city, this.component('placeSignals'), this.component('placeRanker'))
        : new BlendPeople(city, this.component('peopleSignals'), this.component('peopleRanker'));
    }
    return kind === 'places'
      ? new PaperPlaces(city, this.component(method), this.settings.similarUsers)
      : new PaperPeople(city, this.component(method));
  }
}
