import { type Control, groupOfEach, type Homes, type MemberLists, memberLists } from '@convene/core';
import { scoreGroups } from '@convene/evaluate';
import { rulesBrokenBy } from '@convene/evaluate/rules';
import { type Explored, explore } from '@convene/jobs/explore';
import { type Participants, participantsOf } from '@convene/jobs/problem/participants';
import { groupsTable } from '@convene/jobs/results/groups-table';
import type { ExploreSettings } from '@convene/settings';

import { AreaGrid } from './area-grid.ts';
import { Atlas } from './atlas.ts';
import { Habits } from './habits.ts';
import type { Scene } from './scene.ts';
import { explainerFor } from './views/why.ts';

const WORST_GROUPS_SHOWN = 6;
/** A mean over this many homes says nothing of any one of them. */
const CROWD = 100;

/** The signals as they would be if everyone had stated the centre of their area as their home. */
function blurred(
  { network, idTables, traits: { homes } }: Explored,
  grid: AreaGrid,
  settings: ExploreSettings,
): Participants {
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
  return participantsOf({ network: { ...network, roster }, idTables }, settings);
}

function hasCrowd(groups: MemberLists, homes: Homes): boolean {
  const housed = groups.map((members) => members.filter((user) => !Number.isNaN(homes.lat[user])).length);
  return housed.reduce((sum, count) => sum + (count > 1 ? count : 0), 0) >= CROWD;
}

export async function loadScene(settings: ExploreSettings, control: Control): Promise<Scene> {
  const exact = await explore(settings, control);
  const { network, users, grouping, recommender, rules, pins } = exact;
  control.onProgress?.({ stage: 'measuring', done: 0, total: 0 });
  const { homes } = exact.traits;
  const grid = new AreaGrid(settings.areaKm);
  const { space, traits } = blurred(exact, grid, settings);
  const members = memberLists(grouping);
  const scoring = { seed: settings.seed, worst: WORST_GROUPS_SHOWN };
  const scores = scoreGroups(space, members, scoring);
  const city = hasCrowd(members, homes) ? scoreGroups(exact.space, members, scoring) : scores;
  const groupOf = groupOfEach(grouping, space.size);
  return {
    settings,
    network,
    grouping,
    groupOf,
    userById: new Map([...users, ...exact.excused.keys()].map((user) => [network.userIds[user], user])),
    groupByName: new Map(grouping.groups.map(({ group }, index) => [group, index])),
    space,
    traits,
    scores,
    cityScores: { ours: city, random: city.random },
    explain: explainerFor({ network, space, traits, users, grouping, rules, pins, seed: settings.seed }, groupOf, grid),
    brokenBy: (group) => rulesBrokenBy(exact, grouping.groups[group]),
    tableOf: (some) => groupsTable([some], exact),
    recommender,
    bookings: exact.bookings,
    grid,
    atlas: new Atlas(network, recommender.isPrivate, grid),
    habits: new Habits(network, settings.categoryLevel),
    notes: [
      ...exact.notes,
      ...exact.lacking.map((signal) => `The input has no ${signal} signal.`),
      ...(scores.sampled ? ['Some groups are so large that their distances come from a sample of their pairs.'] : []),
    ],
  };
}
