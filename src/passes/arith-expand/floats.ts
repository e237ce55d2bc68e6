import { FastMath } from '../../dialects/arith/attributes.ts';
import * as arith from '../../dialects/arith/ops.ts';
import { FloatAttr } from '../../ir/attributes.ts';
import { constantValue } from '../../ir/constants.ts';
import { DenseElementsAttr } from '../../ir/elements/dense.ts';
import type { Value } from '../../ir/handles.ts';
import { signMask } from '../../ir/numbers/float-encoding.ts';
import type { Store } from '../../ir/store/store.ts';
import { type FloatType, IntegerType } from '../../ir/types.ts';
import type { Pattern } from '../../rewrite/pattern.ts';
import { type Emitter, expansion } from './emitter.ts';
import { e8m0 } from './narrow-floats.ts';

function mayHold(ir: Store, value: Value, bits: bigint): boolean {
  const constant = constantValue(ir, value);
  if (constant instanceof FloatAttr) return constant.bits === bits;
  if (!(constant instanceof DenseElementsAttr)) return true;
  return constant.isSplat ? constant.valueAt(0) === bits : constant.values().includes(bits);
}

/**
 * isNaN(b) ? b : (a > b or unordered ? a : b), and likewise for the minimum. Zeros compare equal, so where `a` may be
 * the zero that wins and `b` the other one, equal operands are joined bit by bit.
 */
function propagatingNaN(kind: typeof arith.MaximumF, predicate: 'ugt' | 'ult'): Pattern {
  return expansion(kind, ({ ir, context, lhs, rhs, fastmath }, emit) => {
    const type = emit.elementOf(lhs) as FloatType;
    const { format } = type;
    const isMaximum = predicate === 'ugt';
    let result = emit.select(emit.cmpf(predicate, lhs, rhs), lhs, rhs);
    const hasTwoZeros = format.hasSign && format.nonFinite !== 'nan-negative-zero' && !(fastmath & FastMath.nsz);
    const [winner, loser] = isMaximum ? [0n, signMask(format)] : [signMask(format), 0n];
    if (hasTwoZeros && mayHold(ir, lhs, winner) && mayHold(ir, rhs, loser)) {
      const [left, right] = [lhs, rhs].map((value) =>
        emit.cast(arith.Bitcast, value, IntegerType.get(context, type.width)),
      );
      const joined = emit.cast(arith.Bitcast, emit.binary(isMaximum ? arith.AndI : arith.OrI, left, right), type);
      result = emit.select(emit.cmpf('oeq', lhs, rhs), joined, result);
    }
    return emit.select(emit.cmpf('uno', rhs, rhs), rhs, result);
  });
}

/** isNaN(a) ? b : (a > b or unordered ? a : b), and likewise for the minimum. */
function skippingNaN(kind: typeof arith.MaxNumF, predicate: 'ugt' | 'ult'): Pattern {
  return expansion(kind, ({ lhs, rhs }, emit) => {
    const result = emit.select(emit.cmpf(predicate, lhs, rhs), lhs, rhs);
    return emit.select(emit.cmpf('uno', lhs, lhs), rhs, result);
  });
}

/** The power of two in `scale`, as a value like `like`. A narrow scale must be nothing but an exponent. */
function buildFactor(emit: Emitter, scale: Value, like: Value, fastmath: number | undefined): Value | undefined {
  const type = emit.elementOf(scale) as FloatType;
  if (type !== e8m0 && type.width < 16) return undefined;
  const exponent = type === e8m0 ? scale : emit.cast(arith.TruncF, scale, e8m0, fastmath);
  return emit.cast(arith.ExtF, exponent, emit.elementOf(like), fastmath);
}

const scalingExtF = expansion(arith.ScalingExtF, ({ in: input, scale, out, fastmath }, emit) => {
  const rhs = buildFactor(emit, scale, out, fastmath);
  if (!rhs) return undefined;
  return emit.builder.value(arith.MulF, {
    lhs: emit.cast(arith.ExtF, input, emit.elementOf(out), fastmath),
    rhs,
    fastmath,
  });
});

const scalingTruncF = expansion(arith.ScalingTruncF, ({ ir, in: lhs, scale, out, roundingmode, fastmath }, emit) => {
  const rhs = buildFactor(emit, scale, lhs, fastmath);
  if (!rhs) return undefined;
  const scaled = emit.builder.value(arith.DivF, { lhs, rhs, fastmath });
  return emit.builder.value(arith.TruncF, { in: scaled, out: ir.typeOf(out), roundingmode, fastmath });
});

export const floatExpansions = [
  propagatingNaN(arith.MaximumF, 'ugt'),
  propagatingNaN(arith.MinimumF, 'ult'),
  skippingNaN(arith.MaxNumF, 'ugt'),
  skippingNaN(arith.MinNumF, 'ult'),
  scalingExtF,
  scalingTruncF,
];
