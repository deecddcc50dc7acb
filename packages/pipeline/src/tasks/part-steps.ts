import {
  amendPart,
  mendPart,
  plainMedoids,
  refinePart,
  repairPart,
  reseatPart,
  searchPart,
  solvePart,
  spreadPart,
} from '@convene/grouping';
import { cutLinks } from './cut-links.ts';

const STEPS = {
  search: searchPart,
  cut: cutLinks,
  solve: solvePart,
  mend: mendPart,
  repair: repairPart,
  refine: refinePart,
  amend: amendPart,
  reseat: reseatPart,
  spread: spreadPart,
  plainMedoids,
};

export type StepName = keyof typeof STEPS;
export type StepInput<Name extends StepName> = Parameters<(typeof STEPS)[Name]>[0];
export type StepResult<Name extends StepName> = ReturnType<(typeof STEPS)[Name]>;

/** One step, for one large part or for several small ones. */
export function applyToParts({ step, inputs }: { step: StepName; inputs: readonly unknown[] }): unknown[] {
  return inputs.map((input) => STEPS[step](input as never));
}
