import { For, If, Load, Parallel, Store, VectorLoad, VectorStore } from '../../dialects/affine/ops.ts';
import type { Op } from '../../ir/handles.ts';
import { isMemoryEffectFree } from '../../ir/interfaces/effects.ts';
import { walk } from '../../ir/walk.ts';
import { definePass } from '../pass.ts';
import { Accesses, Buffers } from './accesses.ts';
import { bodyOf, type Loop, loopsIn } from './bounds.ts';
import { isHarmless, spansAtLeast } from './guarantees.ts';

function hoistInvariants(loop: Loop, buffers: Buffers): void {
  const { ir } = loop;
  const body = bodyOf(loop);
  const isSureToRun = spansAtLeast(loop, 1n);
  let accesses: Accesses | undefined;

  const usesLoopValue = (op: Op): boolean => ir.operands(op).some((value) => ir.definingBlock(value) === body);
  /** Whether running it once, before the loop, might have another effect. */
  const mustStay = (op: Op): boolean => {
    if (For.is(ir, op) || If.is(ir, op) || Parallel.is(ir, op)) return false;
    if (!isSureToRun && !isHarmless(ir, op)) return true;
    const load = Load.match(ir, op) ?? VectorLoad.match(ir, op);
    const store = Store.match(ir, op) ?? VectorStore.match(ir, op);
    if (!load && !store) return !isMemoryEffectFree(ir, op);
    accesses ??= new Accesses(ir, loop.op, buffers);
    return load
      ? !accesses.isIndependent('read', load.memref, load.result)
      : !accesses.isIndependent('write', store!.memref, store!.value);
  };
  const someInside = (op: Op, test: (inner: Op) => boolean): boolean =>
    walk(ir, op, (inner) => (test(inner) ? 'interrupt' : 'advance'), { order: 'pre' });

  for (const op of ir.ops(body).slice(0, -1)) {
    if (someInside(op, usesLoopValue) || someInside(op, mustStay)) continue;
    ir.moveBefore(op, loop.op);
    accesses?.remove(op);
  }
}

export const affineLoopInvariantCodeMotion = definePass({
  name: 'affine-loop-invariant-code-motion',
  summary: 'Move ops, affine loads and stores among them, out of the affine.for loops that they do not depend on.',
  runsOn: 'function',
  run(root, _, { ir }) {
    const buffers = new Buffers(ir, root);
    for (const loop of loopsIn(ir, root)) hoistInvariants(loop, buffers);
  },
});
