/// <reference types="node" preserve="true" />
export { InputError, isInputError, type Progress } from '@convene/core';
export type { DistanceFunction, DistanceSummary, Summary } from '@convene/pipeline';
export { type CheckOptions, check, type InputCheck } from './check.ts';
export * from './evaluate.ts';
export * from './group.ts';
export * from './recommend.ts';
