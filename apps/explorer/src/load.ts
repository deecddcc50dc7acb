import type { Control, Network, VenueNetwork } from '@convene/core';
import { type Arrangement, arrange, readArrangement, scoreArrangement } from '@convene/evaluate';
import { readVenueNetwork } from '@convene/ingest';
import { groupNetwork, type Participants, participantsOf, withEmbeddedRunner } from '@convene/pipeline';
import { fitRecommender } from '@convene/recommend-jobs';
import type { ExploreSettings } from '@convene/settings';
import type { Homes, SignalSpace } from '@convene/similarity';
import { AreaGrid } from './area-grid.ts';
import { Atlas } from './atlas.ts';
import { Habits } from './habits.ts';
import type { Scene } from './scene.ts';
import { explainerFor } from './views/why.ts';

const WORST_GROUPS_SHOWN = 6;
/** A mean over this many homes says nothing of any one of them. */
const CROWD = 100;

async function groupAfresh(
  network: Network,
  people: Participants,
  settings: ExploreSettings,
  control: Control,
): Promise<Arrangement> {
  const { table } = await withEmbeddedRunner(settings.threads, control, (context) =>
    groupNetwork(network, settings, context),
  );
  const rows = [...table.rows];
  const column = (at: number): (string | null)[] => rows.map((row) => row[at]?.toString() ?? null);
  const listed = { group: column(0), user: column(1) as string[], reason: column(2), where: String };
  return arrange(listed, network.userIds, people);
}

/** The signals as they would be if everyone had stated the centre of their area as their home. */
function coarseSpace(network: Network, homes: Homes, grid: AreaGrid, settings: ExploreSettings): SignalSpace {
  const count = network.userIds.length;
  const centres = network.userIds.map((_, user) => grid.centreAt(homes.lat[user], homes.lon[user]));
  const roster = {
    listed: new Uint8Array(count).fill(1),
    freeDays: new Uint8Array(count),
    columns: new Map(),
    ...network.roster,
    lat: Float64Array.from(centres, ({ lat }) => lat),
    lon: Float64Array.from(centres, ({ lon }) => lon),
  };
  return participantsOf({ ...network, roster }, settings).space;
}

function hasCrowd({ groups }: Arrangement, homes: Homes): boolean {
  const housed = groups.map(({ members }) => members.filter((user) => !Number.isNaN(homes.lat[user])).length);
  return housed.reduce((sum, count) => sum + (count > 1 ? count : 0), 0) >= CROWD;
}

async function readAndGroup(
  settings: ExploreSettings,
  control: Control,
): Promise<{ network: VenueNetwork; people: Participants; arrangement: Arrangement }> {
  const network = await readVenueNetwork(settings, { ...control, threads: settings.threads });
  const people = participantsOf(network, settings);
  const arrangement = await (settings.groups
    ? readArrangement(settings.groups, network.userIds, people, settings, control)
    : groupAfresh(network, people, settings, control));
  return { network, people, arrangement };
}

export async function loadScene(settings: ExploreSettings, control: Control): Promise<Scene> {
  const { network, people, arrangement } = await readAndGroup(settings, control);
  const recommender = await fitRecommender(network, settings, control);

  control.onProgress?.({ stage: 'measuring', done: 0, total: 0 });
  const { homes, missing } = people.space.signals;
  const grid = new AreaGrid(settings.areaKm);
  const space = coarseSpace(network, homes, grid, settings);
  const scoring = { seed: settings.seed, worst: WORST_GROUPS_SHOWN };
  const scores = scoreArrangement(space, arrangement, scoring);
  const city = hasCrowd(arrangement, homes) ? scoreArrangement(people.space, arrangement, scoring) : scores;
  return {
    settings,
    network,
    arrangement,
    userById: new Map([...people.users, ...people.excused.keys()].map((user) => [network.userIds[user], user])),
    groupByName: new Map(arrangement.groups.map(({ name }, group) => [name, group])),
    space,
    scores,
    cityScores: { ours: city, random: city.random },
    explain: explainerFor({ network, space, users: people.users, arrangement, seed: settings.seed }, grid),
    recommender,
    grid,
    atlas: new Atlas(network, recommender.isPrivate, grid),
    habits: new Habits(network, settings.categoryLevel),
    notes: [
      ...network.report.notes,
      ...arrangement.notes,
      ...missing.map((signal) => `The input has no ${signal} signal.`),
      ...(scores.sampled ? ['Some groups are so large that their distances come from a sample of their pairs.'] : []),
    ],
  };
}
