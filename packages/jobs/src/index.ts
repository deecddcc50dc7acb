/// <reference types="node" preserve="true" />
export { type Grouping, type GroupName, InputError, isInputError, type Progress } from '@convene/core';
export type { Move } from '@convene/pipeline';
export type { DistanceFunction } from './group-by-distance.ts';
export { type CheckOptions, check, type InputCheck } from './library/check.ts';
export * from './library/evaluate.ts';
export * from './library/group.ts';
export * from './library/recommend.ts';
export type { Changes } from './results/changes.ts';
export type { DistanceSummary, Summary } from './results/summary.ts';
