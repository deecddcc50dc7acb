import { type MemberLists, type Random, sequence, sum } from '@convene/core';
import type { CostMatrix } from '@convene/kernels';
import type { RuleSet } from '../rules/rule-set.ts';

/** The search ends after this many swaps for each pair of people with no gain. */
const IDLE_SWAPS = 10;

/**
 * Gives people the places of a design. Two people trade their places in all rounds at once, which adds no repeat. First
 * the rules are met, and then the squares of the rounds' costs fall, so that no round gets all the good matches.
 * Returns nothing if some rule stays broken.
 */
export function cast(
  design: readonly MemberLists[],
  costs: CostMatrix,
  rules: RuleSet,
  random: Random,
): MemberLists[] | undefined {
  const { size } = costs;
  const personAt = random.shuffle(sequence(size));
  const peopleOf = (places: readonly number[]): number[] => places.map((place) => personAt[place]);
  const judge = (places: readonly number[]): { breach: number; cost: number } => {
    const members = peopleOf(places);
    return {
      breach: sum(rules.allConstraints.map((rule) => rule.breach(members, 0, 0))),
      cost: sum(members.map((user) => costs.toAll(user, members))),
    };
  };
  const groupsOf = Array.from(personAt, (_, place) =>
    design.map((groups) => groups.find((places) => places.includes(place)) ?? []),
  );
  const judged = design.map((groups) => groups.map(judge));
  let breach = sum(judged.flat().map((group) => group.breach));
  let totals = judged.map((groups) => sum(groups.map(({ cost }) => cost)));
  const squares = (values: readonly number[]): number => sum(values.map((value) => value * value));

  for (let idle = 0; idle < (IDLE_SWAPS * size * size) / 2; idle++) {
    const [one, other] = [random.below(size), random.below(size)];
    const touched = design.map((_, round) => [...new Set([groupsOf[one][round], groupsOf[other][round]])]);
    const swap = (): void => {
      [personAt[one], personAt[other]] = [personAt[other], personAt[one]];
    };
    const before = touched.map((groups) => groups.map(judge));
    swap();
    const after = touched.map((groups) => groups.map(judge));
    const change = (round: number, key: 'breach' | 'cost'): number =>
      sum(after[round].map((group, at) => group[key] - before[round][at][key]));
    const newBreach = breach + sum(design.map((_, round) => change(round, 'breach')));
    const newTotals = totals.map((total, round) => total + change(round, 'cost'));
    const gains = newBreach < breach || (newBreach === 0 && squares(newTotals) < squares(totals));
    if (gains) idle = 0;
    if (gains || (newBreach === breach && breach > 0)) [breach, totals] = [newBreach, newTotals];
    else swap();
  }
  return breach === 0 ? design.map((groups) => groups.map(peopleOf)) : undefined;
}
