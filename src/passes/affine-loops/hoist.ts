import { For, If, Load, Parallel, Store, VectorLoad, VectorStore } from '../../dialects/affine/ops.ts';
import { applicationOf } from '../../dialects/affine/simplify/application.ts';
import { difference } from '../../dialects/affine/simplify/composition.ts';
import type { Op } from '../../ir/handles.ts';
import { isMemoryEffectFree, isSpeculatable } from '../../ir/interfaces/effects.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import type { MemRefType } from '../../ir/shaped-types.ts';
import { walk } from '../../ir/walk.ts';
import { definePass } from '../pass.ts';
import { Accesses, Buffers } from './accesses.ts';
import { bodyOf, type Loop, loopsIn, lowerBound, upperBound } from './bounds.ts';
import { isAtLeast, rangesOf } from './value-ranges.ts';

function isSureToRun(loop: Loop): boolean {
  const lower = lowerBound(loop);
  return lower.exprs.every((expr) =>
    isAtLeast(loop.ir, difference(loop.ir, upperBound(loop), { ...lower, exprs: [expr] }), 1n),
  );
}

function isInBounds({ ir, memref, map, indices }: ViewOf<typeof Load>): boolean {
  const { shape } = ir.typeOf(memref) as MemRefType;
  return rangesOf(ir, applicationOf(map, indices)).every(
    ({ least, greatest }, i) => least !== undefined && least >= 0n && greatest !== undefined && greatest < shape[i],
  );
}

function hoistInvariants(loop: Loop, buffers: Buffers): void {
  const { ir } = loop;
  const body = bodyOf(loop);
  const runs = isSureToRun(loop);
  let accesses: Accesses | undefined;

  const usesLoopValue = (op: Op): boolean => ir.operands(op).some((value) => ir.definingBlock(value) === body);
  const isAffineControl = (op: Op): boolean => For.is(ir, op) || If.is(ir, op) || Parallel.is(ir, op);
  /** Whether running it once, before the loop, has the same effect. */
  const mayRunOnce = (op: Op): boolean => {
    const load = Load.match(ir, op) ?? VectorLoad.match(ir, op);
    const access = load ?? Store.match(ir, op) ?? VectorStore.match(ir, op);
    if (!access) return isMemoryEffectFree(ir, op) && (runs || isSpeculatable(ir, op));
    if (!runs && !(load && Load.is(ir, op) && isInBounds(load))) return false;
    accesses ??= new Accesses(ir, loop.op, buffers);
    return accesses.isIndependent(load ? 'read' : 'write', access.memref);
  };
  const someInside = (op: Op, test: (inner: Op) => boolean): boolean =>
    walk(ir, op, (inner) => (test(inner) ? 'interrupt' : 'advance'), { order: 'pre' });

  for (const op of ir.ops(body).slice(0, -1)) {
    if (someInside(op, usesLoopValue) || someInside(op, (inner) => !isAffineControl(inner) && !mayRunOnce(inner)))
      continue;
    ir.moveBefore(op, loop.op);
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
