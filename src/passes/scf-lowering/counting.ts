// The test and the step of an scf.for, for lowerings that spell them out.
import { buildInteger } from '../../dialects/arith/constants.ts';
import { AddI, CmpI, Select } from '../../dialects/arith/ops.ts';
import type { ForView } from '../../dialects/scf/ops/for.ts';
import type { Builder } from '../../ir/builder.ts';
import { constantInt } from '../../ir/constants.ts';
import type { Value } from '../../ir/handles.ts';
import { IntegerType } from '../../ir/types.ts';

export function buildLoopTest(builder: Builder, { upperBound, unsignedCmp }: ForView, counter: Value): Value {
  return builder.value(CmpI, { predicate: unsignedCmp ? 'ult' : 'slt', lhs: counter, rhs: upperBound });
}

/** The counter of the last iteration, if constants show that one more step leaves the range of its type. */
function lastBeforeWrap({ ir, op, step: stepValue, unsignedCmp }: ForView): bigint | undefined {
  const type = ir.typeOf(stepValue);
  const width = type instanceof IntegerType ? type.width : 64;
  const read = (index: number): bigint | undefined => {
    const value = constantInt(ir, ir.operand(op, index));
    return value !== undefined && value < 0n && unsignedCmp ? BigInt.asUintN(width, value) : value;
  };
  const step = read(2);
  if (step === undefined || step <= 1n) return undefined;
  const [lower, upper] = [read(0), read(1)];
  if (lower === undefined || upper === undefined || lower >= upper) return undefined;
  const last = upper - 1n - ((upper - 1n - lower) % step);
  return last + step >= 1n << BigInt(unsignedCmp ? width : width - 1) ? last : undefined;
}

/** The next value of the counter. One that would wrap around, and so pass the test again, stops at the upper bound. */
export function buildLoopStep(builder: Builder, loop: ForView, counter: Value): Value {
  const next = builder.value(AddI, { lhs: counter, rhs: loop.step });
  const last = lastBeforeWrap(loop);
  if (last === undefined) return next;
  const rhs = buildInteger(builder, builder.ir.typeOf(counter), last);
  const condition = builder.value(CmpI, { predicate: 'eq', lhs: counter, rhs });
  return builder.value(Select, { condition, true_value: loop.upperBound, false_value: next });
}
