import { Stopwatch } from '@convene/core';
import { holdFast, LOSS } from '@convene/grouping';
import { byParts, seatMost } from '../attempt.ts';
import { named } from '../run.ts';
import { refine } from '../solve/refine.ts';
import type { Floor } from './floor.ts';
import { commonest } from './kept-areas.ts';

/** Makes groups of those who found no free seat, as a fresh run would, wherever they are enough for one. */
export async function groupTheRest(floor: Floor): Promise<void> {
  const { run, stock, tables, areaOf, earlier } = floor;
  const { problem } = run;
  const isNew = tables.map(({ length }) => length === 0);
  const users = Int32Array.from(
    floor
      .standing()
      .map((standing) => standing.filter((user) => floor.pinnedTo[user] < 0))
      .flatMap((standing, area) => (isNew[area] || standing.length >= tables[area][0].sizes.least ? standing : [])),
  ).sort();
  const { listed } = stock;
  if (users.length < 2 || listed?.length === 0) return;
  const rest = {
    ...problem,
    users,
    // Where a soft rule stands in the way, a seat in a kept group may not.
    rules: holdFast(problem.rules),
    waited: earlier.waited.map((waited, user) => (earlier.groupOf[user] >= 0 ? 1 : waited)),
    claimToSeat: earlier.groupOf.map((_, user) => floor.worthOf(user) / LOSS.claim),
    settings: listed ? { ...problem.settings, sizes: listed, remainder: 'waitlist' as const } : problem.settings,
  };
  const made = await seatMost(rest, named(run.context, 'new'), new Stopwatch(), byParts);
  await refine(made);
  for (const { members } of made.drafts.toSorted((a, b) => b.members.length - a.members.length)) {
    const area = commonest(members.map((user) => areaOf[user])) as number;
    const sizes = stock.take(area);
    if (!sizes) continue;
    if (members.length > sizes.most) stock.giveBack(sizes);
    else {
      const least = isNew[area] ? Math.min(sizes.least, members.length) : sizes.least;
      floor.add({ area, label: -1, sizes: { ...sizes, least }, members });
    }
  }
}
