export * from './grouping-options.ts';
export * from './input-options.ts';
export * from './option.ts';
export * from './resolve.ts';
export * from './run-options.ts';
export * from './settings-file.ts';
export * from './similarity-options.ts';
export * from './table-source.ts';
