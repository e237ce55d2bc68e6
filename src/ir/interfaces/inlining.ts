// What the inliner asks of ops. A defined op takes part with no hook at all, and an opaque op never does.
import type { Builder } from '../builder.ts';
import type { Block, Region, Value } from '../handles.ts';

/** Each hook belongs to one part that an op can play, and may be left out. */
export interface InliningHooks<V> {
  /** For a call or a callable: whether it has to stay as it is. */
  isForbidden?(op: V): boolean;
  /** For a callable: builds the branch that a return becomes. Without it, only a body of one block is inlined. */
  jump?(builder: Builder, target: Block, values: readonly Value[]): void;
  /** For an op in the callee, at any depth: whether it stays valid where the call lies directly in `destination`. */
  mayMoveTo?(op: V, destination: Region): boolean;
  /** For the op directly around the call: whether it can hold `body`, with `values` for the arguments. */
  accepts?(op: V, body: Region, values: readonly Value[]): boolean;
  /** For a terminator with no successors that is not `ReturnLike`. Without it, the callee is not inlined. */
  readonly neverReturns?: boolean;
}
