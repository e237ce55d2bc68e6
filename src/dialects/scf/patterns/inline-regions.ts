// Ops that are sure to run one region once give way to that region.
import { constantInt } from '../../../ir/constants.ts';
import type { Op } from '../../../ir/handles.ts';
import { isFunction } from '../../../ir/interfaces/functions.ts';
import type { ViewOf } from '../../../ir/op-definition.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import type { Rewriter } from '../../../rewrite/rewriter.ts';
import * as cf from '../../cf/ops.ts';
import { ExecuteRegion, IndexSwitch, Yield } from '../ops.ts';
import { blockOf, terminatorOf } from '../regions.ts';

/** index_switch on a constant  =>  the region of its case */
export const constantCase = pattern(IndexSwitch, ({ ir, op, arg, cases }, rewriter) => {
  const value = constantInt(ir, arg);
  return value !== undefined && rewriter.replaceWithRegion(op, ir.region(op, cases.indexOf(value) + 1));
});

/** execute_region { A; yield xs }  =>  A, with xs for the results */
export const inlineOneBlock = pattern(ExecuteRegion, ({ ir, op, region, no_inline }, rewriter) => {
  if (no_inline || !ir.hasOneBlock(region) || !Yield.is(ir, terminatorOf(ir, region))) return false;
  return rewriter.replaceWithRegion(op, region);
});

type ExecuteRegionView = ViewOf<typeof ExecuteRegion>;

/** The terminators that name no successor. */
function exitsOf({ ir, region }: ExecuteRegionView): Op[] {
  const terminators = ir.blocks(region).map((block) => ir.lastOp(block)!);
  return terminators.filter((last) => ir.successorCount(last) === 0);
}

/** An opaque op may leave the region, and once inlined would leave another one. */
function canInlineBlocks(view: ExecuteRegionView): boolean {
  return !view.no_inline && !exitsOf(view).some((exit) => view.ir.definition(exit).isOpaque);
}

function replaceWithBlocks(view: ExecuteRegionView, rewriter: Rewriter): void {
  const { ir, op, region } = view;
  const head = ir.parentBlock(op)!;
  const tail = rewriter.splitBlock(head, op);
  rewriter
    .at(op)
    .atEnd(head)
    .op(cf.Br, { dest: blockOf(ir, region) });
  for (const exit of exitsOf(view).filter((each) => Yield.is(ir, each))) {
    rewriter.at(exit).op(cf.Br, { dest: tail, destOperands: ir.operands(exit) });
    rewriter.erase(exit);
  }
  ir.moveBlocks(region, ir.blockRegion(tail)!, tail);
  const results = ir.resultTypes(op).map((type) => ir.addArgument(tail, type, ir.location(op)));
  rewriter.replace(op, results);
}

/** Each one moves the rest of its block. Where a block has more than this many, they go at once, last first. */
const FEW_REGIONS = 16;

/** execute_region, where many blocks are allowed  =>  its blocks, with a branch into them and one for each yield */
export const inlineBlocks = pattern(ExecuteRegion, (view, rewriter) => {
  const { ir, op } = view;
  const parent = ir.parentOp(op)!;
  if (!(isFunction(ir, parent) || ExecuteRegion.is(ir, parent)) || !canInlineBlocks(view)) return false;
  const all = ExecuteRegion.allIn(ir, ir.parentBlock(op)!).filter(
    (each) => each.op === op || (!ir.hasOneBlock(each.region) && canInlineBlocks(each)),
  );
  for (const each of all.length > FEW_REGIONS ? all.reverse() : [view]) replaceWithBlocks(each, rewriter);
  return true;
});
