export { type Draft, roomIn, seatedIn } from './draft.ts';
export type { Cooling } from './exchange/anneal.ts';
export * from './measures.ts';
export { plainMedoids } from './medoids/plain-medoids.ts';

export type { StatedRule } from './rules/kinds.ts';
export { usersByLabel } from './rules/labels.ts';
export type { Constraint, NamedLabels, Pairs, Quota, Rule, RuleInput } from './rules/rule.ts';
export { RuleSet } from './rules/rule-set.ts';
export { giveWay, holdFast } from './rules/soft.ts';
export { stateRules } from './rules/state-rules.ts';
export { type AreaSizes, sizesOfAreas } from './sizes/area-sizes.ts';
export * from './sizes/sizes.ts';
export { startingSets } from './starting-sets.ts';
export { type Part, searchPart } from './steps/part.ts';
export { refinePart } from './steps/refine-part.ts';
export { type DraftedPart, mendPart, repairPart, solvePart } from './steps/solve-part.ts';
export { widestKm } from './widest.ts';
