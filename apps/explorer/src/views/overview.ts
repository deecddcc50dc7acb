import { countReasons } from '@convene/core';
import type { Overview } from '../answers.ts';
import { rounded } from '../rounded.ts';
import type { Scene } from '../scene.ts';
import { groupRow } from './group.ts';

const BINS = 100;
const REASONS_SHOWN = 8;

function spreadOf({ scores }: Scene): Overview['spread'] {
  const bins = Array.from({ length: BINS }, (_, bin) => ({
    from: bin / BINS,
    to: (bin + 1) / BINS,
    groups: 0,
    random: 0,
  }));
  const count = (distances: Float64Array, key: 'groups' | 'random'): void => {
    for (const distance of distances) {
      if (!Number.isNaN(distance)) bins[Math.max(0, Math.min(BINS - 1, Math.floor(distance * BINS)))][key]++;
    }
  };
  count(scores.ofGroup, 'groups');
  count(scores.random.ofGroup, 'random');
  return bins.filter(({ groups, random }) => groups + random > 0);
}

function reasonsOf({ grouping }: Scene): Overview['reasons'] {
  return countReasons(grouping)
    .slice(0, REASONS_SHOWN)
    .map(([reason, users]) => ({ reason, users }));
}

export function overview(scene: Scene): Overview {
  const { grouping, network, scores, space } = scene;
  const { ours, random } = scene.cityScores;
  const hasMates = grouping.groups.length > scores.alone;
  return {
    users: scene.userById.size,
    groups: grouping.groups.length,
    checkins: network.report.tables.checkins.used,
    venues: network.venues.ids.length,
    distance: hasMates ? { mean: rounded(ours.meanDistance), random: rounded(random.meanDistance) } : null,
    signals: (hasMates ? space.present : []).map((signal) => ({
      signal,
      weight: rounded(space.weights[signal]),
      distance: rounded(ours.bySignal[signal]),
      random: rounded(random.bySignal[signal]),
    })),
    sizes: Object.entries(scores.sizes).map(([size, groups]) => ({ size: Number(size), groups })),
    spread: spreadOf(scene),
    worst: scores.worst.map((group) => groupRow(scene, group)),
    unplaced: grouping.unplaced.length,
    reasons: reasonsOf(scene),
    notes: scene.notes,
  };
}
