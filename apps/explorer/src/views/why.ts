import { kmBetween } from '@convene/core';
import { Explainer, type ExplainerInput, sentencesOf } from '@convene/evaluate';
import type { AreaGrid } from '../area-grid.ts';

/** The sentences of `convene explain` that stay true when every home is moved to the centre of its area. */
export function explainerFor(input: ExplainerInput, groupOf: Int32Array, grid: AreaGrid): (user: number) => string[] {
  const explainer = new Explainer(input);
  const { groups } = input.grouping;
  // An unknown home gives NaN, which counts as 0.
  const furthestKm = (user: number): number =>
    groups[groupOf[user]].users.reduce((km, mate) => Math.max(km, kmBetween(input.traits.points, user, mate) || 0), 0);
  return (user) => {
    const facts = explainer.explain(user);
    const homes = facts.group?.homes;
    const widened = homes && { ...homes, withinKm: Math.ceil(furthestKm(user) + grid.diagonalKm) };
    const group = facts.group && { ...facts.group, homes: widened ?? null };
    // Which other group is closer, and by what swap, turns on differences finer than an area.
    const sentences = sentencesOf({ ...facts, group, otherGroups: 0 }, input.space.topics);
    // The page itself names the group and its members.
    return group ? sentences.slice(1) : sentences;
  };
}
