export * from './built-file.ts';
export * from './errors.ts';
export * from './geo.ts';
export * from './lists.ts';
export * from './network.ts';
export * from './progress.ts';
export * from './random.ts';
export * from './table.ts';
