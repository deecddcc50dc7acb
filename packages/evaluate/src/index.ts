export { type Arrangement, arrange, type NamedGroup, readArrangement } from './arrangement.ts';
export { Explainer, type ExplainerInput } from './explain/explainer.ts';
export type * from './explain/explanation.ts';
export { printable } from './printable.ts';
export { type GroupScores, type Scores, scoreArrangement } from './score/score.ts';
