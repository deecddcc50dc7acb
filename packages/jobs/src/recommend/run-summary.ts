import { type InputReport, sum, type VenueNetwork } from '@convene/core';
import type { Trust } from '@convene/recommend';
import type { Fitted } from './steps.ts';

/** What every run of recommendations reports. */
export interface RunSummary {
  readonly version: number;
  readonly venues: number;
  readonly privateVenues: number;
  /** By method, where venues were clustered. */
  readonly clusters: Readonly<Record<string, { readonly count: number; readonly outcome: string }>>;
  /** Where the blend for places had examples to learn from: how far it trusts its ranker and its plain models. */
  readonly trust?: Trust;
  readonly tables: InputReport['tables'];
  readonly notes: readonly string[];
  /** Those that decide the result. The input's are left out, since they may be whole tables. */
  readonly settings: object;
  readonly seconds: Readonly<Record<string, number>>;
}

const SUMMARY_VERSION = 1;

const OUTCOME_NOTES = {
  converged: [],
  tied: ['All linked venues are equally similar, so the clusters of DCC are arbitrary.'],
  unsettled: [
    'Affinity propagation had not converged, so DCC used its last exemplars. Try more --dcc-iterations or --dcc-damping.',
  ],
};

export function runSummary(
  { report }: VenueNetwork,
  { city, components }: Fitted,
  run: Pick<RunSummary, 'settings' | 'seconds'> & { readonly notes?: readonly string[] },
): RunSummary {
  const clusterings = (['rc', 'dcc'] as const).flatMap((method) => {
    const clusters = components[method]?.clusters;
    return clusters ? [[method, { count: clusters.signedVenue.length, outcome: clusters.outcome }] as const] : [];
  });
  const trust = components.placeRanker?.trust;
  const outcomeNotes = clusterings.flatMap(([, { outcome }]) => OUTCOME_NOTES[outcome]);
  return {
    version: SUMMARY_VERSION,
    venues: city.venueCount,
    privateVenues: sum(city.venues.isPrivate),
    clusters: Object.fromEntries(clusterings),
    ...(trust && { trust }),
    tables: report.tables,
    notes: [...report.notes, ...outcomeNotes, ...(run.notes ?? [])],
    settings: run.settings,
    seconds: run.seconds,
  };
}
