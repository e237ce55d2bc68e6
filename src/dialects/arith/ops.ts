export * from './ops/casts.ts';
export * from './ops/comparisons.ts';
export * from './ops/constant.ts';
export * from './ops/float.ts';
export * from './ops/integer.ts';
