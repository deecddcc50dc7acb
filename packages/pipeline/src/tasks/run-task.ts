// Also the entry of the solving threads, so it imports nothing that they do not need.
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
import { decode, encode } from './format.ts';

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
export interface Task<Name extends StepName> {
  readonly step: Name;
  readonly inputs: readonly StepInput<Name>[];
}

/** All that a worker does. The result depends on nothing but the bytes. */
export function runTask(bytes: Uint8Array): Uint8Array {
  const { step, inputs } = decode<Task<StepName>>(bytes);
  return encode(inputs.map((input) => STEPS[step](input as never)));
}
