import { ExtF, TruncF } from '../../dialects/arith/ops.ts';
import type { Op } from '../../ir/handles.ts';
import { elementTypeOrSelf } from '../../ir/shaped-types.ts';
import { applyConversion } from '../../rewrite/conversion.ts';
import { PatternSet } from '../../rewrite/pattern.ts';
import { definePass, option } from '../pass.ts';
import { expansion } from './emitter.ts';
import { floatExpansions } from './floats.ts';
import { integerExpansions } from './integers.ts';
import { BF16_BITS, E2M1_BITS, E8M0_BITS, type NarrowFloat } from './narrow-floats.ts';

export const arithExpand = definePass({
  name: 'arith-expand',
  displayName: 'ArithExpandOpsPass',
  summary: 'Replace rounding divisions, minima, maxima and scaling casts with simpler arith ops.',
  options: {
    includeBf16: option.bool(false, 'Also expand conversions between bf16 and f32.'),
    includeF4e2m1: option.bool(false, 'Also expand conversions to and from f4E2M1FN.'),
    includeF8e8m0: option.bool(false, 'Also expand conversions to and from f8E8M0FNU.'),
  },
  run(root, { includeBf16, includeF4e2m1, includeF8e8m0 }, { ir }) {
    const included = [includeBf16 && BF16_BITS, includeF4e2m1 && E2M1_BITS, includeF8e8m0 && E8M0_BITS].filter(
      (each) => each !== false,
    );
    const narrowSide = (cast: Op): NarrowFloat | undefined => {
      const types = [ir.operandType(cast, 0), ir.resultType(cast)].map(elementTypeOrSelf);
      const [narrow, wide] = ExtF.is(ir, cast) ? types : types.reverse();
      return included.find(({ type, only = wide }) => type === narrow && only === wide);
    };
    const patterns = new PatternSet([
      ...integerExpansions,
      ...floatExpansions,
      expansion(ExtF, ({ op, in: value, out, fastmath }, emit) =>
        emit.hasConstants ? narrowSide(op)!.extend(emit, value, emit.elementOf(out), fastmath) : undefined,
      ),
      expansion(TruncF, ({ op, in: value, roundingmode, fastmath }, emit) =>
        emit.hasConstants && !roundingmode ? narrowSide(op)!.truncate(emit, value, fastmath) : undefined,
      ),
    ]);
    const isIllegal = (op: Op): boolean =>
      ExtF.is(ir, op) || TruncF.is(ir, op) ? narrowSide(op) !== undefined : patterns.covers(ir, op);
    applyConversion(ir, root, patterns, { isIllegal, legalDialects: ['arith', 'vector'] });
  },
});
