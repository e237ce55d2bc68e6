import { isDefinedInside } from '../ir/ancestry.ts';
import type { Op, Region } from '../ir/handles.ts';
import { isPure } from '../ir/interfaces/effects.ts';
import { asLoop, isLoop } from '../ir/interfaces/loops.ts';
import type { Store } from '../ir/store/store.ts';
import { IsolatedFromAbove, Terminator } from '../ir/traits.ts';
import { walk } from '../ir/walk.ts';
import { definePass } from './pass.ts';

/** Whether all that `op` and the ops inside it use comes from outside the loop, or from inside `op`. */
function isInvariant(ir: Store, op: Op, loop: Op): boolean {
  const usesLoopValue = (user: Op): boolean => {
    for (let i = 0; i < ir.operandCount(user); i++) {
      const value = ir.operand(user, i);
      if (isDefinedInside(ir, value, loop) && (user === op || !isDefinedInside(ir, value, op))) return true;
    }
    return false;
  };
  if (ir.regionCount(op) === 0) return !usesLoopValue(op);
  return !walk(ir, op, (inner) => (usesLoopValue(inner) ? 'interrupt' : 'advance'), { order: 'pre' });
}

function hoistFrom(ir: Store, region: Region, loop: Op): void {
  const queue = ir.blocks(region).flatMap((block) => ir.ops(block));
  for (const op of queue) {
    if (ir.parentRegion(op) !== region || ir.definition(op).mayHave(Terminator)) continue;
    if (!isInvariant(ir, op, loop) || !isPure(ir, op)) continue;
    ir.moveBefore(op, loop);
    for (const result of ir.results(op)) {
      for (const user of ir.users(result)) if (ir.parentRegion(user) === region) queue.push(user);
    }
  }
}

export const loopInvariantCodeMotion = definePass({
  name: 'loop-invariant-code-motion',
  summary: 'Move ops in front of their loop if they give the same in each iteration and are safe to run anyway.',
  run(root, _options, { ir }) {
    walk(ir, root, (op) => {
      if (op === root || !isLoop(ir, op) || ir.definition(op).has(IsolatedFromAbove)) return;
      for (const region of asLoop(ir, op)!.regions) hoistFrom(ir, region, op);
    });
  },
});
