import type { Type } from '../../ir/element.ts';
import { quoteAll } from '../../ir/op-errors.ts';
import type { Trait } from '../../ir/traits.ts';

/** The op converts its first operand to its result, between types that `isAllowed`. */
export function castBetween(isAllowed: (from: Type, to: Type) => boolean): Trait {
  return {
    name: 'Cast',
    verifyTypes(ir, op) {
      const [inputs, output] = [ir.operandTypes(op), ir.resultType(op)];
      if (isAllowed(inputs[0], output)) return;
      const operands = `operand type${inputs.length > 1 ? 's' : ''} ${quoteAll(inputs)}`;
      return `${operands} and result type '${output}' are cast incompatible`;
    },
  };
}
