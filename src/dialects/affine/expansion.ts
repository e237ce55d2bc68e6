// Affine expressions as arith ops. Every sequence takes its divisor to be positive, as the affine dialect does.
import type { AffineExpr, AffineOperator } from '../../ir/affine/expr.ts';
import { foldExpr, inputPosition } from '../../ir/affine/traversal.ts';
import type { Builder } from '../../ir/builder.ts';
import { CompileError } from '../../ir/diagnostics.ts';
import type { Loc, Value } from '../../ir/handles.ts';
import { Overflow } from '../arith/attributes.ts';
import { buildIndex } from '../arith/constants.ts';
import { AddI, CmpI, DivSI, DivUI, MulI, RemSI, Select, SubI } from '../arith/ops.ts';

const add = (builder: Builder, lhs: Value, rhs: Value): Value => builder.value(AddI, { lhs, rhs });
const subtract = (builder: Builder, lhs: Value, rhs: Value): Value => builder.value(SubI, { lhs, rhs });
const select = (builder: Builder, condition: Value, true_value: Value, false_value: Value): Value =>
  builder.value(Select, { condition, true_value, false_value });

/** r = a rem b;  r < 0 ? r + b : r */
function mod(builder: Builder, lhs: Value, rhs: Value): Value {
  const remainder = builder.value(RemSI, { lhs, rhs });
  const isNegative = builder.value(CmpI, { predicate: 'slt', lhs: remainder, rhs: buildIndex(builder, 0n) });
  return select(builder, isNegative, add(builder, remainder, rhs), remainder);
}

/** a < 0 ? -1 - (-1 - a) / b : a / b */
function floorDiv(builder: Builder, lhs: Value, rhs: Value): Value {
  const zero = buildIndex(builder, 0n);
  const minusOne = buildIndex(builder, -1n);
  const isNegative = builder.value(CmpI, { predicate: 'slt', lhs, rhs: zero });
  const dividend = select(builder, isNegative, subtract(builder, minusOne, lhs), lhs);
  const quotient = builder.value(DivSI, { lhs: dividend, rhs });
  return select(builder, isNegative, subtract(builder, minusOne, quotient), quotient);
}

/** a <= 0 ? -(-a / b) : (a - 1) / b + 1.  The division is unsigned, as the least index has no signed negation. */
function ceilDiv(builder: Builder, lhs: Value, rhs: Value): Value {
  const zero = buildIndex(builder, 0n);
  const one = buildIndex(builder, 1n);
  const isNonPositive = builder.value(CmpI, { predicate: 'sle', lhs, rhs: zero });
  const dividend = select(builder, isNonPositive, subtract(builder, zero, lhs), subtract(builder, lhs, one));
  const quotient = builder.value(DivUI, { lhs: dividend, rhs });
  return select(builder, isNonPositive, subtract(builder, zero, quotient), add(builder, quotient, one));
}

const EXPANSIONS: Record<AffineOperator, (builder: Builder, lhs: Value, rhs: Value) => Value> = {
  add,
  mul: (builder, lhs, rhs) => builder.value(MulI, { lhs, rhs, overflowFlags: Overflow.nsw }),
  mod,
  floordiv: floorDiv,
  ceildiv: ceilDiv,
};

/** Whether `node` itself divides by a constant below 1. */
export function hasBadDivisor(node: AffineExpr): boolean {
  const isDivision = node.kind === 'mod' || node.kind === 'floordiv' || node.kind === 'ceildiv';
  return isDivision && node.rhs.kind === 'constant' && node.rhs.value < 1n;
}

export function checkDivisor(node: AffineExpr, location: Loc): void {
  if (!hasBadDivisor(node)) return;
  const operation = node.kind === 'mod' ? 'modulo' : 'division';
  throw new CompileError(location, `${operation} by non-positive value is not supported`);
}

/** Builds the value of `expr`, whose inputs are `operands`: `dimCount` dimensions and then the symbols. */
export function expandExpr(builder: Builder, expr: AffineExpr, dimCount: number, operands: readonly Value[]): Value {
  return foldExpr(
    expr,
    (leaf) => (leaf.kind === 'constant' ? buildIndex(builder, leaf.value) : operands[inputPosition(leaf, dimCount)]),
    (node, lhs, rhs) => {
      checkDivisor(node, builder.location);
      return EXPANSIONS[node.kind](builder, lhs, rhs);
    },
  );
}
