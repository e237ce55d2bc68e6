export * from './access-ops.ts';
export { Concat, Empty, FromElements, Generate, Pad, Splat, Yield } from './creation-ops.ts';
export { Bitcast, Cast, CollapseShape, Dim, ExpandShape, Rank, Reshape } from './shape-ops.ts';
