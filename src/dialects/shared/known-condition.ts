// Replacing a condition by a constant where a branch on it has settled its value.
import { ancestorInBlock } from '../../ir/ancestry.ts';
import type { Block, Op, Use, Value } from '../../ir/handles.ts';
import type { Store } from '../../ir/store/store.ts';
import { i1 } from '../../ir/types.ts';
import { walk } from '../../ir/walk.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { buildInteger } from '../arith/constants.ts';

/** Many branches may share one condition. Past this many uses, each searches its own blocks instead of all uses. */
const FEW_USES = 32;

function hasFewUses(ir: Store, value: Value): boolean {
  let use = ir.firstUse(value);
  for (let i = 0; use && i < FEW_USES; i++) use = ir.nextUse(use);
  return !use;
}

/** The uses of `value` in `blocks`, and where `isDeep` also in ops nested there, the latest first. */
export function usesIn(ir: Store, value: Value, blocks: readonly Block[], isDeep: boolean): Use[] {
  if (hasFewUses(ir, value)) {
    const holds = (block: Block, op: Op): boolean =>
      isDeep ? ancestorInBlock(ir, op, block) !== undefined : ir.parentBlock(op) === block;
    return ir.uses(value).filter((use) => blocks.some((block) => holds(block, ir.user(use))));
  }
  const uses: Use[] = [];
  const collect = (op: Op): 'advance' | 'skip' => {
    for (let i = 0; i < ir.operandCount(op); i++) if (ir.operand(op, i) === value) uses.push(ir.operandUse(op, i));
    return isDeep ? 'advance' : 'skip';
  };
  for (const block of blocks) walk(ir, { block }, collect, { order: 'pre' });
  return uses.reverse();
}

/** Gives each of `uses` the constant that `truthAt` names, built at most once. Answers whether there were any. */
export function replaceByTruth(rewriter: Rewriter, uses: readonly Use[], truthAt: (use: Use) => boolean): boolean {
  const constants: Value[] = [];
  for (const use of uses) {
    const truth = Number(truthAt(use));
    constants[truth] ??= buildInteger(rewriter, i1, BigInt(truth));
    rewriter.setUse(use, constants[truth]);
  }
  return uses.length > 0;
}
