import { decodeUtf8 } from '../ir/byte-string.ts';
import type { Op } from '../ir/handles.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { OpView } from '../ir/ops/spec.ts';
import type { Store } from '../ir/store/store.ts';
import { symbolName as symbolBytes } from '../ir/symbols.ts';
import { type WalkStart, walk } from '../ir/walk.ts';
import { GreedyDriver, type GreedyOptions } from '../rewrite/greedy.ts';
import { type Pattern, PatternSet } from '../rewrite/pattern.ts';

/** The views of all ops of one kind in `start`, in the order of the text. */
export function findAll<V extends OpView>(ir: Store, start: WalkStart, kind: OpDefinition<V>): V[] {
  const found: V[] = [];
  walk(ir, start, (op) => void found.push(kind.view(ir, op)), { order: 'pre', only: kind });
  return found;
}

/** Applies patterns and folds inside `root`, and erases dead ops, until nothing changes. Answers whether it got there. */
export function applyPatternsGreedily(
  ir: Store,
  root: Op,
  patterns: readonly Pattern[],
  options?: GreedyOptions,
): boolean {
  return new GreedyDriver(ir, new PatternSet(patterns), options).simplify(root);
}

/** The name of a function or another symbol, without the `@`. */
export function symbolName(ir: Store, op: Op): string | undefined {
  const name = symbolBytes(ir, op);
  return name && decodeUtf8(name);
}
