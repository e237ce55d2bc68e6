// Where a branch goes, and with what.
import type { Block, Op, Value } from '../../ir/handles.ts';
import { successorOperands } from '../../ir/interfaces/branches.ts';
import type { Store } from '../../ir/store/store.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { Br } from './ops.ts';

export interface Target {
  readonly dest: Block;
  readonly destOperands: readonly Value[];
}

export function targetOf(ir: Store, branch: Op, successor: number): Target {
  const destOperands = successorOperands(ir, branch, successor)!.forwarded.values();
  return { dest: ir.successor(branch, successor), destOperands };
}

export function replaceWithBr(rewriter: Rewriter, branch: Op, target: Target): true {
  rewriter.op(Br, target);
  return rewriter.erase(branch);
}

/** The one edge into the block of `op`, if there is just one. */
export function onlyEdgeInto(ir: Store, op: Op): { op: Op; index: number } | undefined {
  const block = ir.parentBlock(op)!;
  return ir.hasOnePredecessor(block) ? ir.incomingEdges(block)[0] : undefined;
}

/** Whether the block only branches on, so that nothing needs its arguments once it is skipped. */
export function isPassThrough(ir: Store, block: Block): boolean {
  const only = ir.firstOp(block);
  if (!Br.is(ir, only)) return false;
  return ir.arguments(block).every((argument) => ir.users(argument).every((user) => user === only));
}

function branchesForEver(ir: Store, start: Block): boolean {
  const passed = new Set([start]);
  for (const block of passed) {
    const last = ir.lastOp(block)!;
    if (!Br.is(ir, last)) return false;
    passed.add(ir.successor(last, 0));
  }
  return true;
}

/** Where `target` leads once blocks that only branch on are skipped: `target` itself if there are none. */
export function skipPassThroughs(ir: Store, target: Target): Target {
  if (!isPassThrough(ir, target.dest) || branchesForEver(ir, target.dest)) return target;
  let current = target;
  do {
    const { dest, destOperands } = current;
    const next = Br.view(ir, ir.firstOp(dest)!);
    const passedOn = (value: Value): Value =>
      ir.definingBlock(value) === dest ? destOperands[ir.valueIndex(value)] : value;
    current = { dest: next.dest, destOperands: next.destOperands.map(passedOn) };
  } while (isPassThrough(ir, current.dest));
  return current;
}
