import { IntegerAttr } from './attributes.ts';
import type { Attribute } from './element.ts';
import type { Op, Value } from './handles.ts';
import type { Store } from './store/store.ts';

/** The attribute that `value` equals, if a constant op defines it. */
export function constantValue(ir: Store, value: Value): Attribute | undefined {
  const op = ir.definingOp(value);
  if (!op) return undefined;
  const definition = ir.definition(op);
  if (!definition.isConstant) return undefined;
  const { constant } = definition.hooks;
  return constant ? constant(definition.view(ir, op)) : ir.property(op, 'value');
}

/** The value of a scalar integer or index constant. */
export function constantInt(ir: Store, value: Value): bigint | undefined {
  const attribute = constantValue(ir, value);
  return attribute instanceof IntegerAttr ? attribute.value : undefined;
}

/** One entry for each operand of an op: its value, where that is known. */
export type ConstantOperands = readonly (Attribute | undefined)[];

export function constantOperands(ir: Store, op: Op): ConstantOperands {
  return ir.operands(op).map((operand) => constantValue(ir, operand));
}
