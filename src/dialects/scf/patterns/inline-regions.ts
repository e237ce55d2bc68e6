// Ops that are sure to run one region once give way to that region.
import { constantInt } from '../../../ir/constants.ts';
import { isFunction } from '../../../ir/interfaces/functions.ts';
import { pattern } from '../../../rewrite/pattern.ts';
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

/** execute_region, where many blocks are allowed  =>  its blocks, with a branch into them and one for each yield */
export const inlineBlocks = pattern(ExecuteRegion, ({ ir, op, region, no_inline }, rewriter) => {
  const parent = ir.parentOp(op)!;
  if (no_inline || !(isFunction(ir, parent) || ExecuteRegion.is(ir, parent))) return false;
  const blocks = ir.blocks(region);
  // An opaque op that names no successor may leave the region, and would then leave another one.
  const exits = blocks.map((block) => ir.lastOp(block)!).filter((last) => ir.successorCount(last) === 0);
  if (exits.some((exit) => ir.definition(exit).isOpaque)) return false;
  const head = ir.parentBlock(op)!;
  const tail = rewriter.splitBlock(head, op);
  rewriter.atEnd(head).op(cf.Br, { dest: blockOf(ir, region) });
  for (const exit of exits.filter((each) => Yield.is(ir, each))) {
    rewriter.at(exit).op(cf.Br, { dest: tail, destOperands: ir.operands(exit) });
    rewriter.erase(exit);
  }
  ir.moveBlocks(region, ir.blockRegion(tail)!, tail);
  const results = ir.resultTypes(op).map((type) => ir.addArgument(tail, type, ir.location(op)));
  return rewriter.replace(op, results);
});
