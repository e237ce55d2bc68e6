export { ExecuteRegion, If, IndexSwitch } from './ops/conditionals.ts';
export { For } from './ops/for.ts';
export { Forall, InParallel } from './ops/forall.ts';
export { Parallel, Reduce, ReduceReturn } from './ops/parallel.ts';
export { Condition, While } from './ops/while.ts';
export { Yield } from './ops/yield.ts';
