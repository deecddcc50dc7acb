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

/** Each part of a model is plain data that depends on no other part, so threads can fit them side by side. */
const FITTERS = {
  placeRanker,
  dcc: (city: City, settings: ModelSettings): PaperModel =>
    paperModel(city, affinityClusters(city, settings), settings),
  peopleRanker,
  placeSignals,
  rc: (city: City, settings: ModelSettings): PaperModel => paperModel(city, densityClusters(city, settings), settings),
  peopleSignals,
};

export type PartName = keyof typeof FITTERS;
export type Parts = { readonly [Name in PartName]: ReturnType<(typeof FITTERS)[Name]> };

/** The slowest first. */
export const PART_NAMES = Object.keys(FITTERS) as PartName[];

export function fitPart<Name extends PartName>(name: Name, city: City, settings: ModelSettings): Parts[Name] {
  return FITTERS[name](city, settings) as Parts[Name];
}

/** What is to be suggested, and by which method. */
export interface Task {
  readonly kind: 'places' | 'people';
  readonly method: PlaceMethod | PeopleMethod;
}

export function partsFor({ kind, method }: Task): PartName[] {
  if (method === 'popular') return [];
  if (method !== 'blend') return [method];
  return kind === 'places' ? ['placeRanker', 'placeSignals'] : ['peopleRanker', 'peopleSignals'];
}

/** A city with the parts fitted so far. A part that is missing is fitted when it is first needed. */
export class Model {
  private readonly suggesters = new Map<string, Suggester>();
  private planner?: { readonly key: string; readonly planner: MeetupPlanner };

  constructor(
    readonly city: City,
    readonly settings: ModelSettings,
    readonly parts: { -readonly [Name in PartName]?: Parts[Name] } = {},
  ) {}

  part<Name extends PartName>(name: Name): Parts[Name] {
    this.parts[name] ??= fitPart(name, this.city, this.settings);
    return this.parts[name] as Parts[Name];
  }

  suggester(task: Task): Suggester {
    const key = `${task.kind} ${task.method}`;
    const suggester = this.suggesters.get(key) ?? this.newSuggester(task);
    this.suggesters.set(key, suggester);
    return suggester;
  }

  meetupPlanner(choice: MeetupChoiceSettings): MeetupPlanner {
    const { top, category, avoidCategory, anyPlace, meetupRule, maxKm } = choice;
    const key = JSON.stringify([top, category, avoidCategory, anyPlace, meetupRule, maxKm]);
    if (this.planner?.key !== key) {
      const planner = new MeetupPlanner(this.city, this.part('placeSignals'), this.part('placeRanker'), choice);
      this.planner = { key, planner };
    }
    return this.planner.planner;
  }

  private newSuggester({ kind, method }: Task): Suggester {
    const { city } = this;
    if (method === 'popular') return kind === 'places' ? popularPlaces(city) : popularPeople(city);
    if (method === 'blend') {
      return kind === 'places'
        ? new BlendPlaces(city, this.part('placeSignals'), this.part('placeRanker'))
        : new BlendPeople(city, this.part('peopleSignals'), this.part('peopleRanker'));
    }
    return kind === 'places'
      ? new PaperPlaces(city, this.part(method), this.settings.similarUsers)
      : new PaperPeople(city, this.part(method));
  }
}
