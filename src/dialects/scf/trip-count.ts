import { constantInt } from '../../ir/constants.ts';
import type { LoopBound, LoopRange } from '../../ir/interfaces/loops.ts';
import { asUnsigned, ceilDiv } from '../../ir/numbers/integer.ts';
import type { Store } from '../../ir/store/store.ts';
import type { IntegerType } from '../../ir/types.ts';
import { Overflow } from '../arith/attributes.ts';
import * as arith from '../arith/ops.ts';

function boundValue(ir: Store, bound: LoopBound, isUnsigned: boolean): bigint | undefined {
  if (typeof bound === 'bigint') return bound;
  const value = constantInt(ir, bound);
  return isUnsigned && value !== undefined ? asUnsigned(value, (ir.typeOf(bound) as IntegerType).width) : value;
}

/** `upper - lower`, from two constants or from `upper = lower + c` that cannot wrap. */
function distance(ir: Store, { lower, upper }: LoopRange, isUnsigned: boolean): bigint | undefined {
  if (lower === upper) return 0n;
  const to = boundValue(ir, upper, isUnsigned);
  if (to !== undefined) {
    const from = boundValue(ir, lower, isUnsigned);
    return from === undefined ? undefined : to - from;
  }
  const sum = typeof upper === 'bigint' ? undefined : arith.AddI.defining(ir, upper);
  if (!sum || sum.lhs !== lower || !(sum.overflowFlags & (isUnsigned ? Overflow.nuw : Overflow.nsw))) return undefined;
  return boundValue(ir, sum.rhs, isUnsigned);
}

/** How many values the range holds, where that is sure. A step that is not positive is undefined, and gives none. */
export function rangeTripCount(ir: Store, range: LoopRange, isUnsigned = false): bigint | undefined {
  const length = distance(ir, range, isUnsigned);
  if (length !== undefined && length <= 0n) return 0n;
  const step = boundValue(ir, range.step, isUnsigned);
  if (step === 0n) return 0n;
  if (length === undefined || step === undefined) return undefined;
  return step < 0n ? 0n : ceilDiv(length, step);
}
