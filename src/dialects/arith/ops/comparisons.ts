import { AnyType } from '../../../ir/constraints/types.ts';
import { Pure } from '../../../ir/interfaces/effects.ts';
import { defineOp } from '../../../ir/op-definition.ts';
import { ShapedType } from '../../../ir/shaped-types.ts';
import type { Trait } from '../../../ir/traits.ts';
import { allTypesMatch, Elementwise, SameTypeOperands } from '../../../ir/type-traits.ts';
import { i1 } from '../../../ir/types.ts';
import { CmpFPredicate, CmpIPredicate } from '../attributes.ts';
import {
  BoolLike,
  boolsShapedLike,
  FASTMATH,
  FASTMATH_FORMAT,
  FloatLike,
  IntegerLike,
  withElement,
} from '../constraints.ts';

const COMPARISON = {
  results: { result: BoolLike },
  traits: [Pure, boolsShapedLike('lhs'), SameTypeOperands, Elementwise],
};

export const CmpI = defineOp('arith.cmpi', {
  ...COMPARISON,
  summary: 'Compares two integers.',
  operands: { lhs: IntegerLike, rhs: IntegerLike },
  properties: { predicate: CmpIPredicate },
  format: '$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)',
});

export const CmpF = defineOp('arith.cmpf', {
  ...COMPARISON,
  summary: 'Compares two floats.',
  operands: { lhs: FloatLike, rhs: FloatLike },
  properties: { predicate: CmpFPredicate, ...FASTMATH },
  format: `$predicate \`,\` $lhs \`,\` $rhs ${FASTMATH_FORMAT} attr-dict \`:\` type($lhs)`,
});

const ConditionFitsResult: Trait = {
  name: 'ConditionFitsResult',
  verifyTypes(ir, op) {
    const [condition, result] = [ir.typeOf(ir.operand(op, 0)), ir.resultType(op)];
    if (condition === i1) return;
    if (result instanceof ShapedType && result.shape?.join() === (condition as ShapedType).shape?.join()) return;
    return 'failed to verify that condition is signless i1 or has matching shape';
  },
};

export const Select = defineOp('arith.select', {
  summary: 'One of two values, or of each two elements, by a condition.',
  operands: { condition: BoolLike, true_value: AnyType, false_value: AnyType },
  results: { result: AnyType },
  traits: [Pure, allTypesMatch('true_value', 'false_value', 'result'), ConditionFitsResult, Elementwise],
  verifyTypes({ ir, context, condition, result }) {
    const actual = ir.typeOf(condition);
    if (actual === i1) return;
    const expected = withElement(context, ir.typeOf(result), i1);
    if (actual === expected) return;
    return `expected condition type to have the same shape as the result type, expected '${expected}', but got '${actual}'`;
  },
  parse(parser) {
    const { offset } = parser;
    if (!parser.atOperand()) parser.operand();
    const names = parser.operands();
    if (names.length !== 3) parser.fail('expected 3 operands', offset);
    const attributes = parser.attrDict();
    parser.expect(':');
    const first = parser.type();
    const second = parser.accept(',') ? parser.type() : undefined;
    const result = second ?? first;
    const [condition, true_value, false_value] = parser.resolveAll(names, [second ? first : i1, result, result]);
    return { condition, true_value, false_value, result, attributes };
  },
  print({ ir, op, condition, result }, printer) {
    printer.text(' ');
    printer.values(ir.operands(op));
    printer.attrDict(op);
    printer.text(' : ');
    if (ir.typeOf(condition) !== i1) {
      printer.type(ir.typeOf(condition));
      printer.text(', ');
    }
    printer.type(ir.typeOf(result));
  },
});
