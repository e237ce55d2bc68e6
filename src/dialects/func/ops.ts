import type { SymbolRefAttr } from '../../ir/attributes.ts';
import { DictionaryArrayProperty, Flag, FlatSymbolRefProperty } from '../../ir/constraints/attributes.ts';
import { AnyType, TYPE_KINDS, typeConstraint } from '../../ir/constraints/types.ts';
import type { Type } from '../../ir/element.ts';
import type { Op } from '../../ir/handles.ts';
import { Pure } from '../../ir/interfaces/effects.ts';
import { functionOp } from '../../ir/interfaces/function-op.ts';
import { functionType } from '../../ir/interfaces/functions.ts';
import { ReturnLike } from '../../ir/interfaces/region-branches.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { errorAt, opError, quoteAll } from '../../ir/op-errors.ts';
import type { Complaint } from '../../ir/ops/hooks.ts';
import { OperandRange } from '../../ir/ops/operand-range.ts';
import { optional, variadic } from '../../ir/ops/spec.ts';
import type { Store } from '../../ir/store/store.ts';
import { type SymbolTables, symbolName } from '../../ir/symbols.ts';
import { AffineScope, AutomaticAllocationScope, ConstantLike, hasParent } from '../../ir/traits.ts';
import { typeFollows } from '../../ir/type-traits.ts';
import { FunctionType } from '../../ir/types.ts';

export const Func = defineOp('func.func', {
  ...functionOp,
  summary: 'A named function, or with no body its declaration.',
  properties: { ...functionOp.properties, no_inline: optional(Flag, false) },
  traits: [AffineScope, AutomaticAllocationScope, ...functionOp.traits],
  defaultDialect: 'func',
});

export const Return = defineOp('func.return', {
  summary: 'Leaves the function with its results.',
  operands: { operands: variadic(AnyType) },
  traits: [hasParent('func.func'), Pure, ReturnLike],
  format: 'attr-dict ($operands^ `:` type($operands))?',
  verifiesByParentShape: true,
  verify({ ir, op }) {
    const func = ir.parentOp(op)!;
    const { results } = functionType(ir, func);
    const count = ir.operandCount(op);
    if (count !== results.length) {
      return `has ${count} operands, but enclosing function (@${symbolName(ir, func)}) returns ${results.length}`;
    }
    for (let i = 0; i < count; i++) {
      const type = ir.operandType(op, i);
      if (type === results[i]) continue;
      const problem = `type of return operand ${i} ('${type}') doesn't match function result type ('${results[i]}')`;
      throw errorAt(ir, op, `${problem} in function @${symbolName(ir, func)}`);
    }
  },
});

function typeOfFunctionNamed(ir: Store, from: Op, name: string, symbols: SymbolTables): FunctionType | undefined {
  return Func.match(ir, symbols.lookUpFrom(from, name))?.function_type;
}

function verifyCallTypes(ir: Store, op: Op, { inputs, results }: FunctionType): Complaint {
  if (inputs.length !== ir.operandCount(op)) return 'incorrect number of operands for callee';
  for (let i = 0; i < inputs.length; i++) {
    const type = ir.operandType(op, i);
    if (type === inputs[i]) continue;
    return `operand type mismatch: expected operand type '${inputs[i]}', but provided '${type}' for operand number ${i}`;
  }
  if (results.length !== ir.resultCount(op)) return 'incorrect number of results for callee';
  const wrong = results.findIndex((type, i) => type !== ir.resultType(op, i));
  if (wrong < 0) return;
  throw opError(ir, op, `result type mismatch at index ${wrong}`)
    .note(`      op result types: ${quoteAll(ir.resultTypes(op))}`)
    .note(`function result types: ${quoteAll(results)}`);
}

const callAttributes = { arg_attrs: optional(DictionaryArrayProperty), res_attrs: optional(DictionaryArrayProperty) };

export const Call = defineOp('func.call', {
  summary: 'Calls a function by its name.',
  operands: { operands: variadic(AnyType) },
  results: { results: variadic(AnyType) },
  properties: { callee: FlatSymbolRefProperty, ...callAttributes, no_inline: optional(Flag, false) },
  format: '$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)',
  verifySymbolUses({ ir, op, callee }, symbols) {
    const type = typeOfFunctionNamed(ir, op, callee, symbols);
    return type ? verifyCallTypes(ir, op, type) : `'${callee}' does not reference a valid function`;
  },
  call: {
    callee: ({ ir, op }) => ir.property(op, 'callee') as SymbolRefAttr,
    arguments: ({ ir, op }) => new OperandRange(ir, op),
  },
});

const calleeSide =
  (side: 'inputs' | 'results') =>
  (type: Type): readonly Type[] =>
    type instanceof FunctionType ? type[side] : [];

export const CallIndirect = defineOp('func.call_indirect', {
  summary: 'Calls a function value.',
  operands: {
    callee: typeConstraint('function type', TYPE_KINDS.function.accepts, TYPE_KINDS.function),
    callee_operands: variadic(AnyType),
  },
  results: { results: variadic(AnyType) },
  properties: callAttributes,
  traits: [
    typeFollows('callee input types match argument types', 'callee', 'callee_operands', calleeSide('inputs')),
    typeFollows('callee result types match result types', 'callee', 'results', calleeSide('results')),
  ],
  format: '$callee `(` $callee_operands `)` attr-dict `:` type($callee)',
  call: { callee: (op) => op.callee, arguments: ({ ir, op }) => new OperandRange(ir, op, 1) },
});

export const Constant = defineOp('func.constant', {
  summary: 'A function as a value.',
  results: { result: AnyType },
  properties: { value: FlatSymbolRefProperty },
  traits: [ConstantLike, Pure],
  format: 'attr-dict $value `:` type(results)',
  resultNames: () => 'f',
  verifySymbolUses({ ir, op, value }, symbols) {
    const type = typeOfFunctionNamed(ir, op, value, symbols);
    if (!type) return `reference to undefined function '${value}'`;
    if (type !== ir.resultType(op)) return 'reference to function with mismatched type';
  },
});
