import { type Cell, listLength, Stopwatch, sequence, sum, type Table, type VenueNetwork } from '@convene/core';
import { readVenueInput } from '@convene/ingest';
import { cityOf, componentsFor, reasonText, type SuggestionSpec } from '@convene/recommend';
import {
  modelOptions,
  type PeopleListSettings,
  type PeopleSettings,
  type PlaceListSettings,
  type PlacesSettings,
  pickSettings,
  venueChoiceOptions,
} from '@convene/settings';
import type { TaskContext } from '@convene/tasks';
import { type WaitingControl, withRunner } from '../with-runner.ts';
import { type RunSummary, runSummary } from './run-summary.ts';
import { RunningModel, type SuggestionChunk } from './running-model.ts';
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

/** Lists for everyone in a network that is already in memory, such as that of a nightly run. */
export async function suggestForAll(
  kind: SuggestionSpec['kind'],
  network: VenueNetwork,
  settings: PlaceListSettings | PeopleListSettings,
  context: TaskContext,
  stopwatch = new Stopwatch(),
): Promise<SuggestionRun> {
  const spec = { kind, method: settings.method };
  const choice = kind === 'places' ? pickSettings(settings as PlaceListSettings, venueChoiceOptions) : undefined;
  if (kind === 'places') requireVenues(network);
  const city = cityOf(network, settings, choice);
  const model = new RunningModel(context, city, pickSettings(settings, modelOptions));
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
}

/** Reads the input, and suggests places or people to each user. */
export function recommend(
  kind: SuggestionSpec['kind'],
  settings: PlacesSettings | PeopleSettings,
  control: WaitingControl,
): Promise<SuggestionRun> {
  return withRunner(settings, control, async (context) => {
    const stopwatch = new Stopwatch();
    const { network } = await readVenueInput(settings, control);
    stopwatch.lap('read');
    return suggestForAll(kind, network, settings, context, stopwatch);
  });
}
