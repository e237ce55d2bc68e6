import { IntegerAttr } from '../../../ir/attributes.ts';
import { constantValue } from '../../../ir/constants.ts';
import { Flag } from '../../../ir/constraints/attributes.ts';
import { DenseElementsAttr } from '../../../ir/elements/dense.ts';
import { NoMemoryEffect, Pure, type Speculatability } from '../../../ir/interfaces/effects.ts';
import { defineOp } from '../../../ir/op-definition.ts';
import { type OpView, optional, withDefault } from '../../../ir/ops/spec.ts';
import { Commutative, Idempotent, type Trait } from '../../../ir/traits.ts';
import { allTypesMatch, Elementwise } from '../../../ir/type-traits.ts';
import { Overflow, OverflowFlags } from '../attributes.ts';
import { BoolLike, IntegerLike, UNIFORM } from '../constraints.ts';

const operands = { lhs: IntegerLike, rhs: IntegerLike };
const results = { result: IntegerLike };

const PLAIN = { operands, results, format: '$lhs `,` $rhs attr-dict `:` type($result)' };
const WRAPPING = {
  operands,
  results,
  properties: { overflowFlags: withDefault(OverflowFlags, Overflow.none) },
  format: '$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)',
};
const EXACT = {
  operands,
  results,
  properties: { isExact: optional(Flag, false) },
  format: '$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)',
};

function total(summary: string, ...traits: Trait[]): { summary: string; traits: Trait[] } {
  return { summary, traits: [Pure, ...traits, ...UNIFORM] };
}

/** A division traps on zero, and a signed one may on -1. So it can only run early with a constant that is neither. */
function division(
  summary: string,
  isSafe: (divisors: readonly bigint[]) => boolean,
): { summary: string; traits: Trait[]; speculatability(op: OpView): Speculatability } {
  return {
    summary,
    traits: [NoMemoryEffect, ...UNIFORM],
    speculatability({ ir, op }) {
      const divisor = constantValue(ir, ir.operand(op, 1));
      if (divisor instanceof IntegerAttr) return isSafe([divisor.value]) ? 'always' : 'never';
      if (!(divisor instanceof DenseElementsAttr)) return 'never';
      return isSafe(divisor.isSplat ? [divisor.valueAt(0)] : divisor.values()) ? 'always' : 'never';
    },
  };
}

const unsigned = (divisors: readonly bigint[]): boolean => !divisors.includes(0n);
const signed = (divisors: readonly bigint[]): boolean =>
  divisors.every((divisor) => divisor > 0n) || divisors.every((divisor) => divisor < -1n);

export const AddI = defineOp('arith.addi', { ...WRAPPING, ...total('Wrapping addition.', Commutative) });
export const SubI = defineOp('arith.subi', { ...WRAPPING, ...total('Wrapping subtraction.') });
export const MulI = defineOp('arith.muli', { ...WRAPPING, ...total('Wrapping multiplication.', Commutative) });
export const ShLI = defineOp('arith.shli', { ...WRAPPING, ...total('Shifts left.') });
export const ShRUI = defineOp('arith.shrui', { ...EXACT, ...total('Shifts right, filling with zeros.') });
export const ShRSI = defineOp('arith.shrsi', { ...EXACT, ...total('Shifts right, filling with the sign.') });

export const DivUI = defineOp('arith.divui', { ...EXACT, ...division('Unsigned quotient, rounded down.', unsigned) });
export const DivSI = defineOp('arith.divsi', { ...EXACT, ...division('Signed quotient, rounded to zero.', signed) });
export const CeilDivUI = defineOp('arith.ceildivui', {
  ...PLAIN,
  ...division('Unsigned quotient, rounded up.', unsigned),
});
export const CeilDivSI = defineOp('arith.ceildivsi', { ...PLAIN, ...division('Signed quotient, rounded up.', signed) });
export const FloorDivSI = defineOp('arith.floordivsi', {
  ...PLAIN,
  ...division('Signed quotient, rounded down.', signed),
});
export const RemUI = defineOp('arith.remui', { ...PLAIN, ...division('What `divui` leaves over.', unsigned) });
export const RemSI = defineOp('arith.remsi', { ...PLAIN, ...division('What `divsi` leaves over.', signed) });

export const AndI = defineOp('arith.andi', { ...PLAIN, ...total('Bitwise and.', Commutative, Idempotent) });
export const OrI = defineOp('arith.ori', { ...PLAIN, ...total('Bitwise or.', Commutative, Idempotent) });
export const XOrI = defineOp('arith.xori', { ...PLAIN, ...total('Bitwise exclusive or.', Commutative) });
export const MaxSI = defineOp('arith.maxsi', { ...PLAIN, ...total('The greater, as signed numbers.', Commutative) });
export const MaxUI = defineOp('arith.maxui', { ...PLAIN, ...total('The greater, as unsigned numbers.', Commutative) });
export const MinSI = defineOp('arith.minsi', { ...PLAIN, ...total('The lesser, as signed numbers.', Commutative) });
export const MinUI = defineOp('arith.minui', { ...PLAIN, ...total('The lesser, as unsigned numbers.', Commutative) });

export const AddUIExtended = defineOp('arith.addui_extended', {
  summary: 'A wrapping sum and its carry.',
  operands,
  results: { sum: IntegerLike, overflow: BoolLike },
  traits: [Pure, Commutative, allTypesMatch('lhs', 'rhs', 'sum'), Elementwise],
  format: '$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)',
  resultNames: () => ['sum', 'overflow'],
});

const WIDE_PRODUCT = {
  operands,
  results: { low: IntegerLike, high: IntegerLike },
  traits: [Pure, Commutative, allTypesMatch('lhs', 'rhs', 'low', 'high'), Elementwise],
  format: '$lhs `,` $rhs attr-dict `:` type($lhs)',
  resultNames: (): string[] => ['low', 'high'],
};

export const MulSIExtended = defineOp('arith.mulsi_extended', {
  ...WIDE_PRODUCT,
  summary: 'Both halves of a signed product.',
});
export const MulUIExtended = defineOp('arith.mului_extended', {
  ...WIDE_PRODUCT,
  summary: 'Both halves of an unsigned product.',
});
