import { ConstantAnalysis } from '../analysis/dataflow/constants.ts';
import type { Block, Op, Value } from '../ir/handles.ts';
import { ConstantPool } from '../rewrite/constant-pool.ts';
import { isRemovableIfUnused } from '../rewrite/dead-code.ts';
import { replaceFixedResults } from '../rewrite/fixed-results.ts';
import { Rewriter } from '../rewrite/rewriter.ts';
import { definePass } from './pass.ts';

export const sccp = definePass({
  name: 'sccp',
  displayName: 'SCCP',
  summary: 'Replace each value that is the same on every path that can run by a constant.',
  run(root, _options, pass) {
    const { ir } = pass;
    const analysis = pass.analysis(ConstantAnalysis);
    const rewriter = new Rewriter(ir);
    const pool = new ConstantPool(rewriter);

    const replace = (value: Value, block: Block): boolean => {
      const known = analysis.constantOf(value);
      const constant = known && pool.get(block, known.dialectName, known.value, ir.typeOf(value));
      if (constant) ir.replaceAllUses(value, constant);
      return constant !== undefined;
    };

    // The order of the blocks shows in the order of the constants, and is mlir-opt's.
    const pending: Block[] = [];
    const addBlocksOf = (op: Op): void => {
      for (let i = 0; i < ir.regionCount(op); i++) {
        for (let block = ir.lastBlock(ir.region(op, i)); block; block = ir.previousBlock(block)) pending.push(block);
      }
    };

    addBlocksOf(root);
    for (let block = pending.pop(); block; block = pending.pop()) {
      for (let op = ir.firstOp(block), next: Op | undefined; op; op = next) {
        next = ir.nextOp(op);
        if (ir.resultCount(op) > 1 && analysis.solution.reachable.has(block)) replaceFixedResults(rewriter, op);
        let isReplaced = ir.resultCount(op) > 0;
        for (let i = 0; i < ir.resultCount(op); i++) isReplaced = replace(ir.result(op, i), block) && isReplaced;
        if (isReplaced && isRemovableIfUnused(ir, op)) ir.eraseOp(op);
        else addBlocksOf(op);
      }
      for (let i = 0; i < ir.argumentCount(block); i++) replace(ir.argument(block, i), block);
    }
  },
});
