export * from './cost-matrix.ts';
export * from './simd.ts';
