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

/** Many branches may lead into one chain of blocks. Each follows this many, and shortens a longer chain for the rest. */
const SHORT_CHAIN = 64;

function branchesForEver(ir: Store, start: Block): boolean {
  const passed = new Set([start]);
  let isAllPassThrough = true;
  for (const block of passed) {
    const last = ir.lastOp(block)!;
    isAllPassThrough &&= ir.firstOp(block) === last;
    if (!Br.is(ir, last) || (!isAllPassThrough && passed.size > SHORT_CHAIN)) return false;
    passed.add(ir.successor(last, 0));
  }
  return true;
}

function stepPast(ir: Store, { dest, destOperands }: Target): Target {
  const next = Br.view(ir, ir.firstOp(dest)!);
  const passedOn = (value: Value): Value =>
    ir.definingBlock(value) === dest ? destOperands[ir.valueIndex(value)] : value;
  return { dest: next.dest, destOperands: next.destOperands.map(passedOn) };
}

/** Makes each block of a chain of pass-throughs branch straight to where the last one does. */
function shorten(rewriter: Rewriter, chain: readonly Block[]): void {
  const { ir } = rewriter;
  for (let i = chain.length - 2; i >= 0; i--) {
    const branch = ir.firstOp(chain[i])!;
    const { dest, destOperands } = stepPast(ir, targetOf(ir, branch, 0));
    ir.setSuccessor(branch, 0, dest);
    ir.setOperands(branch, destOperands);
    rewriter.modified(branch);
  }
}

/** Where `target` leads once blocks that only branch on are skipped: `target` itself if there are none. */
export function skipPassThroughs(rewriter: Rewriter, target: Target): Target {
  const { ir } = rewriter;
  if (!isPassThrough(ir, target.dest) || branchesForEver(ir, target.dest)) return target;
  const chain: Block[] = [];
  let current = target;
  for (; isPassThrough(ir, current.dest); current = stepPast(ir, current)) chain.push(current.dest);
  if (chain.length > SHORT_CHAIN) shorten(rewriter, chain);
  return current;
}
