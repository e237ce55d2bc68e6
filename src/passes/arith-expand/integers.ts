import * as arith from '../../dialects/arith/ops.ts';
import type { Value } from '../../ir/handles.ts';
import { type Emitter, expansion } from './emitter.ts';

/** a == 0 ? 0 : (a - 1) / b + 1 */
const ceilDivUI = expansion(arith.CeilDivUI, ({ lhs, rhs }, emit) => {
  if (!emit.hasConstants) return undefined;
  const zero = emit.constant(0n);
  const isZero = emit.cmpi('eq', lhs, zero);
  const one = emit.constant(1n);
  const quotient = emit.binary(arith.DivUI, emit.binary(arith.SubI, lhs, one), rhs);
  return emit.select(isZero, zero, emit.binary(arith.AddI, quotient, one));
});

function divide(emit: Emitter, lhs: Value, rhs: Value): { quotient: Value; isInexact: Value } {
  const quotient = emit.binary(arith.DivSI, lhs, rhs);
  return { quotient, isInexact: emit.cmpi('ne', lhs, emit.binary(arith.MulI, quotient, rhs)) };
}

/** q = a / b;  a != q * b && (a < 0) == (b < 0) ? q + 1 : q */
const ceilDivSI = expansion(arith.CeilDivSI, ({ lhs, rhs }, emit) => {
  if (!emit.hasConstants) return undefined;
  const zero = emit.constant(0n);
  const one = emit.constant(1n);
  const { quotient, isInexact } = divide(emit, lhs, rhs);
  const isPositive = emit.cmpi('eq', emit.cmpi('slt', lhs, zero), emit.cmpi('slt', rhs, zero));
  return emit.select(emit.binary(arith.AndI, isInexact, isPositive), emit.binary(arith.AddI, quotient, one), quotient);
});

/** q = a / b;  a != q * b && (a < 0) != (b < 0) ? q - 1 : q */
const floorDivSI = expansion(arith.FloorDivSI, ({ lhs, rhs }, emit) => {
  if (!emit.hasConstants) return undefined;
  const { quotient, isInexact } = divide(emit, lhs, rhs);
  const zero = emit.constant(0n);
  const isNegative = emit.cmpi('ne', emit.cmpi('slt', lhs, zero), emit.cmpi('slt', rhs, zero));
  const roundsDown = emit.binary(arith.AndI, isInexact, isNegative);
  return emit.select(roundsDown, emit.binary(arith.AddI, quotient, emit.constant(-1n)), quotient);
});

const EXTREMES = [
  [arith.MaxSI, 'sgt'],
  [arith.MaxUI, 'ugt'],
  [arith.MinSI, 'slt'],
  [arith.MinUI, 'ult'],
] as const;

export const integerExpansions = [
  ceilDivUI,
  ceilDivSI,
  floorDivSI,
  ...EXTREMES.map(([kind, predicate]) =>
    expansion(kind, ({ lhs, rhs }, emit) => emit.select(emit.cmpi(predicate, lhs, rhs), lhs, rhs)),
  ),
];
