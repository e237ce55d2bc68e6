import { isDefinedInside } from '../../ir/ancestry.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { ownEffects } from '../../ir/interfaces/effects.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import { MemRefType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { AutomaticAllocationScope, IsolatedFromAbove, Terminator } from '../../ir/traits.ts';
import { type WalkResult, walk } from '../../ir/walk.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { refinedShape, replaceWithCast } from '../shared/shape-rules.ts';
import * as memref from './ops.ts';
import { memrefType } from './types.ts';

type Scope = ViewOf<typeof memref.AllocaScope>;

/** alloc(constant)  =>  cast(alloc()), with that size in its type */
export function staticAllocation(op: ViewOf<typeof memref.Alloc>, rewriter: Rewriter): boolean {
  const { ir, context, symbolOperands, alignment } = op;
  const refined = refinedShape(ir, op.memref, op.dynamicSizes);
  if (!refined) return false;
  const { elementType, layout, memorySpace } = memrefType(ir, op.memref);
  const type = MemRefType.get(context, refined.statics, elementType, layout, memorySpace);
  const Allocation = memref.Alloc.is(ir, op.op) ? memref.Alloc : memref.Alloca;
  const buffer = rewriter.value(Allocation, {
    dynamicSizes: refined.dynamics,
    symbolOperands,
    alignment,
    memref: type,
  });
  return replaceWithCast(rewriter, memref.Cast, op.op, buffer);
}

function onlyFillsOrFrees(ir: Store, user: Op, buffer: Value): boolean {
  return memref.Dealloc.is(ir, user) || (memref.Store.is(ir, user) && ir.operand(user, 0) !== buffer);
}

/** A buffer that is only stored into and freed goes, with those ops. */
export function deadAllocation({ ir, op }: OpView, rewriter: Rewriter): boolean {
  const buffer = ir.result(op);
  for (let use = ir.firstUse(buffer); use; use = ir.nextUse(use)) {
    if (!onlyFillsOrFrees(ir, ir.user(use), buffer)) return false;
  }
  for (const user of ir.users(buffer)) rewriter.erase(user);
  return rewriter.erase(op);
}

const isScope = (ir: Store, op: Op): boolean => ir.definition(op).has(AutomaticAllocationScope);

/** Undefined where its effects are unknown. */
function allocatesOnStack(ir: Store, op: Op): boolean | undefined {
  return ownEffects(ir, op)?.some(({ isOnStack }) => isOnStack);
}

/** Whether nothing but a terminator runs after `op` in its region. */
function endsItsRegion(ir: Store, op: Op): boolean {
  const next = ir.nextOp(op);
  return !!next && !ir.nextOp(next) && ir.definition(next).mayHave(Terminator) && ir.hasOneBlock(ir.parentRegion(op)!);
}

/** alloca_scope { body }  =>  body, if it puts nothing on the stack or the scope around it ends just after */
export function needlessScope({ ir, op, bodyRegion: region }: Scope, rewriter: Rewriter): boolean {
  const mayAllocate = (inner: Op): WalkResult => {
    if (allocatesOnStack(ir, inner) !== false) return 'interrupt';
    return isScope(ir, inner) ? 'skip' : 'advance';
  };
  const endsWithParent = isScope(ir, ir.parentOp(op)!) && endsItsRegion(ir, op);
  if (!endsWithParent && walk(ir, { region }, mayAllocate, { order: 'pre' })) return false;
  return rewriter.replaceWithRegion(op, region);
}

/** Whether one buffer can serve all runs of the regions of `op`: we know the op, and they never overlap in time. */
function runsInTurn(ir: Store, op: Op): boolean {
  return !ir.definition(op).isOpaque && !['scf.parallel', 'scf.forall', 'affine.parallel'].includes(ir.name(op));
}

/** The op, directly in an allocation scope, whose end is also the end of `scope`. */
function outermostEndingWith(ir: Store, scope: Op): Op | undefined {
  for (let op = scope; endsItsRegion(ir, op);) {
    const parent = ir.parentOp(op)!;
    if (isScope(ir, parent)) return op === scope ? undefined : op;
    if (!runsInTurn(ir, parent) || !ir.parentOp(parent)) return undefined;
    op = parent;
  }
}

/** op { alloca_scope { alloca } }  =>  alloca; op { alloca_scope { } }, where all of them end together */
export function hoistAllocas({ ir, op, bodyRegion: region }: Scope, rewriter: Rewriter): boolean {
  const outer = outermostEndingWith(ir, op);
  if (!outer) return false;
  const allocas: Op[] = [];
  const collect = (inner: Op): WalkResult => {
    const canLeave =
      allocatesOnStack(ir, inner) && !ir.operands(inner).some((size) => isDefinedInside(ir, size, outer));
    if (canLeave) allocas.push(inner);
    return runsInTurn(ir, inner) && !ir.definition(inner).has(IsolatedFromAbove) ? 'advance' : 'skip';
  };
  walk(ir, { region }, collect, { order: 'pre' });
  rewriter.before(outer);
  for (const alloca of allocas) rewriter.replace(alloca, ir.results(rewriter.clone(alloca)));
  return allocas.length > 0;
}
