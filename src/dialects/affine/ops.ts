export { For, If, Yield } from './control-ops.ts';
export { DmaStart, DmaWait } from './dma-ops.ts';
export * from './memory-ops.ts';
export { Parallel } from './parallel-op.ts';
export { Apply, DelinearizeIndex, LegacyApply, LinearizeIndex, Max, Min } from './value-ops.ts';
