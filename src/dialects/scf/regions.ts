// Reading the one-block regions of this dialect's ops.
import type { Block, Op, Region, Value } from '../../ir/handles.ts';
import type { OpDefinition } from '../../ir/op-definition.ts';
import { opError } from '../../ir/op-errors.ts';
import type { Store } from '../../ir/store/store.ts';

export function blockOf(ir: Store, region: Region): Block {
  return ir.firstBlock(region)!;
}

export function argumentsOf(ir: Store, region: Region): Value[] {
  return ir.arguments(blockOf(ir, region));
}

export function terminatorOf(ir: Store, region: Region): Op {
  return ir.lastOp(blockOf(ir, region))!;
}

/** `what` names the region in the message. */
export function verifyTerminator(ir: Store, region: Region, kind: OpDefinition, what: string): void {
  const last = terminatorOf(ir, region);
  if (kind.is(ir, last)) return;
  const error = opError(ir, ir.regionOwner(region)!, `expects ${what} to terminate with '${kind.name}'`);
  throw error.note('terminator here', ir.location(last));
}

export function yieldedBy(ir: Store, region: Region): Value[] {
  return ir.operands(terminatorOf(ir, region));
}

/** Whether the region holds nothing but, perhaps, a terminator. */
export function doesNothing(ir: Store, region: Region): boolean {
  const block = ir.firstBlock(region);
  return !block || ir.firstOp(block) === ir.lastOp(block);
}

/** The op in front of the terminator, if the region holds no others. */
export function onlyOpOf(ir: Store, region: Region): Op | undefined {
  const first = ir.firstOp(blockOf(ir, region))!;
  return ir.nextOp(first) === terminatorOf(ir, region) ? first : undefined;
}

export function isDefinedIn(ir: Store, value: Value, region: Region): boolean {
  return ir.definingBlock(value) === ir.firstBlock(region);
}
