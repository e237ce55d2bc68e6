// Puts a callee's blocks in place of a call.
import { Builder } from '../../ir/builder.ts';
import { cloneBlocks, Mapping } from '../../ir/clone.ts';
import type { Block, Op, Region } from '../../ir/handles.ts';
import { asCall } from '../../ir/interfaces/calls.ts';
import { ReturnLike } from '../../ir/interfaces/region-branches.ts';
import type { Store } from '../../ir/store/store.ts';
import { walk } from '../../ir/walk.ts';
import type { CallSite } from './call-sites.ts';

/** A new region with the callee's own blocks or copies of them, which use the call's operands as their arguments. */
export function instantiate(ir: Store, { call, callee }: CallSite, takesOriginal: boolean): Region {
  const mapping = new Mapping();
  mapping.setAll(ir.arguments(ir.firstBlock(callee.body)!), asCall(ir, call)!.arguments.values());
  const region = ir.createRegion();
  if (!takesOriginal) {
    cloneBlocks(ir, callee.body, region, mapping);
    return region;
  }
  ir.moveBlocks(callee.body, region);
  walk(ir, { region }, (op) => {
    for (let i = 0; i < ir.operandCount(op); i++) {
      const passed = mapping.values.get(ir.operand(op, i));
      if (passed) ir.setOperand(op, i, passed);
    }
  });
  return region;
}

/** Splits the block after `op`. It moves the shorter part, so that many calls in one block take no quadratic time. */
function splitAfter(ir: Store, op: Op): Block {
  const block = ir.parentBlock(op)!;
  let [earlier, later] = [ir.previousOp(op), ir.nextOp(op)];
  while (earlier && later) [earlier, later] = [ir.previousOp(earlier), ir.nextOp(later)];
  if (!later) return ir.splitBlock(block, ir.nextOp(op));

  const head = ir.createBlock();
  ir.insertBlock(head, ir.blockRegion(block)!, block);
  while (ir.parentBlock(op) === block) ir.insertOp(ir.firstOp(block)!, head);
  // Oldest first, which keeps the order of the uses.
  for (const edge of ir.incomingEdges(block).reverse()) ir.setSuccessor(edge.op, edge.index, head);
  for (const argument of ir.arguments(block)) {
    const twin = ir.addArgument(head, ir.typeOf(argument), ir.valueLocation(argument));
    for (const use of ir.uses(argument).reverse()) ir.setUse(use, twin);
  }
  ir.eraseArguments(block, () => true);
  return block;
}

/** Replaces the call by `body`, which `instantiate` made. */
export function splice(ir: Store, { call, callee }: CallSite, body: Region, isStraight: boolean): void {
  const entry = ir.firstBlock(body)!;
  if (isStraight) {
    const exit = ir.lastOp(entry)!;
    for (const [i, result] of ir.results(call).entries()) ir.replaceAllUses(result, ir.operand(exit, i));
    ir.eraseOp(exit);
  } else {
    const rest = splitAfter(ir, call);
    for (const result of ir.results(call)) {
      ir.replaceAllUses(result, ir.addArgument(rest, ir.typeOf(result), ir.location(call)));
    }
    const builder = new Builder(ir);
    for (const block of ir.blocks(body)) {
      const exit = ir.lastOp(block)!;
      if (!ir.definition(exit).has(ReturnLike)) continue;
      ir.definition(callee.op).hooks.inlining!.jump!(builder.at(exit), rest, ir.operands(exit));
      ir.eraseOp(exit);
    }
    ir.moveBlocks(body, ir.blockRegion(rest)!, rest);
  }
  ir.moveOpsFrom(ir.firstOp(entry), ir.parentBlock(call)!, call);
  ir.eraseBlock(entry);
  ir.eraseOp(call);
}
