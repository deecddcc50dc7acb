export { type Arrangement, arrange, type NamedGroup, readArrangement } from './arrangement.ts';
export { type GroupScores, type Scores, scoreArrangement } from './score/score.ts';
