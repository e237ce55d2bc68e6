export { AtomicRMW, AtomicYield, Copy, GenericAtomicRMW, Load, Prefetch, Store } from './access-ops.ts';
export * from './allocation-ops.ts';
export { Cast, MemorySpaceCast, ReinterpretCast, Reshape, View } from './cast-ops.ts';
export * from './dma-ops.ts';
export * from './query-ops.ts';
export { CollapseShape, ExpandShape, SubView, Transpose } from './strided-ops.ts';
