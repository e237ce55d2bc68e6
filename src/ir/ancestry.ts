import type { Block, Op, Region, Value } from './handles.ts';
import type { Store } from './store/store.ts';

/** The nearest op around `op` that passes `test`. */
export function findAncestor(ir: Store, op: Op, test: (ancestor: Op) => boolean): Op | undefined {
  let ancestor = ir.parentOp(op);
  while (ancestor && !test(ancestor)) ancestor = ir.parentOp(ancestor);
  return ancestor;
}

/** Whether `op` is `ancestor` or lies inside it. */
export function isWithin(ir: Store, op: Op | undefined, ancestor: Op): boolean {
  while (op && op !== ancestor) op = ir.parentOp(op);
  return op !== undefined;
}

/** The op directly in `region` that is `op` or holds it. */
export function ancestorInRegion(ir: Store, op: Op | undefined, region: Region): Op | undefined {
  while (op && ir.parentRegion(op) !== region) op = ir.parentOp(op);
  return op;
}

/** The op directly in `block` that is `op` or holds it. */
export function ancestorInBlock(ir: Store, op: Op | undefined, block: Block): Op | undefined {
  while (op && ir.parentBlock(op) !== block) op = ir.parentOp(op);
  return op;
}

export function definingRegion(ir: Store, value: Value): Region | undefined {
  const block = ir.definingBlock(value);
  return block && ir.blockRegion(block);
}

/** Whether `value` is defined in one of the regions of `op`, at any depth. */
export function isDefinedInside(ir: Store, value: Value, op: Op): boolean {
  const block = ir.definingBlock(value);
  return block !== undefined && isWithin(ir, ir.blockOwner(block), op);
}
