import {
  type Cell,
  type Control,
  listLength,
  Stopwatch,
  sequence,
  sum,
  type Table,
  type VenueNetwork,
} from '@convene/core';
import { readVenueInput } from '@convene/ingest';
import { cityOf, componentsFor, reasonText, type SuggestionSpec } from '@convene/recommend';
import {
  modelOptions,
  type PeopleSettings,
  type PlacesSettings,
  pickSettings,
  type VenueChoiceSettings,
  venueChoiceOptions,
} from '@convene/settings';
import { type RunSummary, runSummary } from './run-summary.ts';
import { type SuggestionChunk, ThreadedModel, withThreads } from './threaded-model.ts';
import { requireVenues, roundScore, VENUE_COLUMNS, venueCells } from './venue-cells.ts';

export interface SuggestionSummary extends RunSummary {
  readonly users: number;
  readonly suggestions: number;
  /** Users for whom the method found nothing. They have no row. */
  readonly usersWithout: number;
}

export interface SuggestionRun {
  readonly table: Table;
  readonly summary: SuggestionSummary;
}

function suggestionTable(
  network: VenueNetwork,
  kind: SuggestionSpec['kind'],
  chunks: readonly SuggestionChunk[],
): Table {
  const isPlaces = kind === 'places';
  const ids = isPlaces ? network.venues.ids : network.userIds;
  const describe = isPlaces ? venueCells(network) : (): Cell[] => [];
  function* rows(): Generator<Cell[]> {
    for (const { users, lists } of chunks) {
      for (const [index, user] of users.entries()) {
        for (let at = lists.start[index], rank = 1; at < lists.start[index + 1]; at++, rank++) {
          const item = lists.items[at];
          const reason = reasonText(network, lists.reason[at], lists.detail[at]);
          yield [network.userIds[user], rank, ids[item], roundScore(lists.score[at]), reason, ...describe(item)];
        }
      }
    }
  }
  return {
    columns: [
      { name: 'user', type: 'text' },
      { name: 'rank', type: 'integer' },
      { name: isPlaces ? 'venue' : 'person', type: 'text' },
      { name: 'score', type: 'number' },
      { name: 'reason', type: 'text' },
      ...(isPlaces ? VENUE_COLUMNS : []),
    ],
    rows: { [Symbol.iterator]: rows },
  };
}

function suggestForAll(
  spec: SuggestionSpec,
  settings: PlacesSettings | PeopleSettings,
  control: Control,
  choice?: VenueChoiceSettings,
): Promise<SuggestionRun> {
  return withThreads(settings.threads, async (pool) => {
    const stopwatch = new Stopwatch();
    const { network } = await readVenueInput(settings, control);
    if (spec.kind === 'places') requireVenues(network);
    stopwatch.lap('read');
    const city = cityOf(network, settings, choice);
    const model = new ThreadedModel(pool, city, pickSettings(settings, modelOptions), control);
    await model.fit(componentsFor(spec));
    stopwatch.lap('fit');
    const users = sequence(city.userCount).filter((user) => city.takesPart[user]);
    const chunks = await model.suggest(spec, users, settings.top);
    stopwatch.lap('suggest');
    const lengths = chunks.flatMap((chunk) => Array.from(chunk.users, (_, index) => listLength(chunk.lists, index)));
    const used = { method: spec.method, top: settings.top, ...choice, ...model.fitted.settings };
    const summary = {
      users: users.length,
      suggestions: sum(lengths),
      usersWithout: lengths.filter((length) => length === 0).length,
      ...runSummary(network, model.fitted, { settings: used, seconds: stopwatch.seconds() }),
    };
    return { table: suggestionTable(network, spec.kind, chunks), summary };
  });
}

export function recommendPlaces(settings: PlacesSettings, control: Control = {}): Promise<SuggestionRun> {
  const choice = pickSettings(settings, venueChoiceOptions);
  return suggestForAll({ kind: 'places', method: settings.method }, settings, control, choice);
}

export function recommendPeople(settings: PeopleSettings, control: Control = {}): Promise<SuggestionRun> {
  return suggestForAll({ kind: 'people', method: settings.method }, settings, control);
}
