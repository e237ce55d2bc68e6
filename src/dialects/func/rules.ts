import { constantValue } from '../../ir/constants.ts';
import { FlatSymbolRefProperty } from '../../ir/constraints/attributes.ts';
import { FunctionType } from '../../ir/types.ts';
import type { DialectRules } from '../../rewrite/dialect-rules.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { Call, CallIndirect, Constant } from './ops.ts';

/** call_indirect (constant @f)(xs)  =>  call @f(xs) */
const callOfConstant = pattern(CallIndirect, (call, rewriter) => {
  const { ir, op } = call;
  const symbol = constantValue(ir, call.callee);
  if (!symbol || !FlatSymbolRefProperty.canHold(symbol)) return false;
  const { callee_operands: operands, arg_attrs, res_attrs } = call;
  const callee = FlatSymbolRefProperty.decode(symbol);
  const results = ir.resultTypes(op);
  return rewriter.replace(op, rewriter.create(Call, { callee, operands, results, arg_attrs, res_attrs }));
});

export function funcRules(): DialectRules {
  return {
    reach: 'producers',
    patterns: { CallOfConstant: callOfConstant },
    materializeConstant(builder, value, type) {
      if (!FlatSymbolRefProperty.canHold(value) || !(type instanceof FunctionType)) return undefined;
      return builder.op(Constant, { value: FlatSymbolRefProperty.decode(value), result: type });
    },
  };
}
