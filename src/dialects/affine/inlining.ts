// Every index at the top of a callee is a symbol there. After inlining it may be less.
import type { Op, Region, Value } from '../../ir/handles.ts';
import { isPure, ownEffects, RecursiveMemoryEffects } from '../../ir/interfaces/effects.ts';
import type { InliningHooks } from '../../ir/interfaces/inlining.ts';
import type { OpDefinition } from '../../ir/op-definition.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import type { Store } from '../../ir/store/store.ts';
import { AffineScope } from '../../ir/traits.ts';
import { indexType } from '../../ir/types.ts';
import { walk } from '../../ir/walk.ts';
import { ShapedDim } from '../shared/dim.ts';
import * as ops from './ops.ts';
import { AffineArithmetic, currentRole, Role } from './roles.ts';

const STRUCTURES: readonly OpDefinition[] = [ops.For, ops.If, ops.Parallel];
const ACCESSES: readonly OpDefinition[] = [ops.Load, ops.Store, ops.VectorLoad, ops.VectorStore];

function mayMoveTo({ ir }: OpView, destination: Region): boolean {
  const holder = ir.definition(ir.regionOwner(destination)!);
  return holder.has(AffineScope) || STRUCTURES.includes(holder);
}

function holdsAffineOps(ir: Store, op: Op): boolean {
  return walk(ir, op, (inner) =>
    inner !== op && ir.definition(inner).dialectName === 'affine' ? 'interrupt' : 'advance',
  );
}

/** An affine structure takes in only affine accesses and ops with no effects, and their indices must keep their roles. */
function accepts({ ir }: OpView, body: Region, values: readonly Value[]): boolean {
  if (!ir.hasOneBlock(body)) return false;
  const roles = new Map<Value, Role>();
  const passed = (value: Value): Value | undefined => (ir.definingOp(value) ? undefined : values[ir.valueIndex(value)]);
  const roleOf = (value: Value): Role => {
    if (ir.typeOf(value) !== indexType) return Role.Nothing;
    const outer = passed(value);
    return outer ? currentRole(ir, outer) : (roles.get(value) ?? Role.Nothing);
  };
  const staysIndex = (value: Value): boolean => {
    if (ir.typeOf(value) !== indexType) return true;
    const source = ir.definingOp(value);
    const isPlain = !source || ir.definition(source).isConstant || ir.definition(source).has(ShapedDim);
    return isPlain && roleOf(value) >= Role.Dimension;
  };
  const isAtTopOfScope = (value: Value | undefined): boolean =>
    value !== undefined && ir.definition(ir.blockOwner(ir.definingBlock(value)!)!).has(AffineScope);
  const roleOfResults = (op: Op): Role => {
    if (ir.definition(op).has(ShapedDim) && isAtTopOfScope(passed(ir.operand(op, 0)))) return Role.Symbol;
    const weakest = ir.operands(op).reduce((least, operand) => Math.min(least, roleOf(operand)), Role.Symbol);
    if (ir.definition(op).has(AffineArithmetic)) return weakest;
    return weakest === Role.Symbol && isPure(ir, op) ? Role.Symbol : Role.Nothing;
  };
  const staysValid = (op: Op): boolean => {
    const definition = ir.definition(op);
    if (ACCESSES.includes(definition)) {
      const stored = ir.resultCount(op) === 0 ? 1 : 0;
      return ir.operands(op, stored).every(staysIndex);
    }
    const apply = ops.Apply.match(ir, op);
    if (apply) return ir.operands(op, apply.map.dimCount).every((symbol) => roleOf(symbol) !== Role.Dimension);
    return !definition.has(RecursiveMemoryEffects) && ownEffects(ir, op)?.length === 0 && !holdsAffineOps(ir, op);
  };
  return ir.ops(ir.firstBlock(body)!).every((op) => {
    for (const result of ir.results(op)) if (ir.typeOf(result) === indexType) roles.set(result, roleOfResults(op));
    return staysValid(op);
  });
}

export function implementInlining(): void {
  const inlining: InliningHooks<OpView> = { mayMoveTo, accepts };
  for (const definition of Object.values<OpDefinition>(ops)) definition.implement({ inlining });
}
