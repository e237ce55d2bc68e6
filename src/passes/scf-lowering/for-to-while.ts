import { Condition, For, While } from '../../dialects/scf/ops.ts';
import { blockOf } from '../../dialects/scf/regions.ts';
import { DictionaryAttr } from '../../ir/attributes.ts';
import type { Block, Region } from '../../ir/handles.ts';
import { GreedyDriver } from '../../rewrite/greedy.ts';
import { PatternSet, pattern } from '../../rewrite/pattern.ts';
import { definePass } from '../pass.ts';
import { buildLoopStep, buildLoopTest } from './counting.ts';

/** The counter becomes the first value that the while loop carries. */
const forToWhile = pattern(For, (loop, rewriter) => {
  const { ir, context, op } = loop;
  const body = blockOf(ir, loop.region);
  const inits = [loop.lowerBound, ...loop.initArgs];
  const types = ir.typesOf(inits);
  const attributes = DictionaryAttr.get(context, [...ir.attributes(op).entries(), ...ir.properties(op).entries()]);
  const lowered = rewriter.create(While, { inits, results: types, attributes });
  const enter = (region: Region): Block => {
    const block = rewriter.createBlock(region);
    for (const [i, type] of types.entries()) {
      ir.addArgument(block, type, ir.valueLocation(i === 0 ? ir.argument(body, 0) : inits[i]));
    }
    return block;
  };

  const args = ir.arguments(enter(lowered.before));
  rewriter.op(Condition, { condition: buildLoopTest(rewriter, loop, args[0]), args });

  const after = enter(lowered.after);
  const next = buildLoopStep(rewriter, loop, ir.argument(after, 0));
  rewriter.inlineBlock(body, ir.arguments(after), after);
  const terminator = ir.lastOp(after)!;
  ir.setOperands(terminator, [next, ...ir.operands(terminator)]);
  rewriter.modified(terminator);
  return rewriter.replace(op, lowered.results.slice(1));
});

export const scfForToWhile = definePass({
  name: 'scf-for-to-while',
  displayName: 'SCFForToWhileLoop',
  summary: 'Replace each scf.for with an scf.while that carries the counter.',
  run(root, _, { ir }) {
    new GreedyDriver(ir, new PatternSet([forToWhile])).simplify(root);
  },
});
