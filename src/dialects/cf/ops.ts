import { IntegerAttr } from '../../ir/attributes.ts';
import { attrConstraint, I32ArrayProperty, StringProperty } from '../../ir/constraints/attributes.ts';
import { AnyType, I1, TYPE_KINDS, typeConstraint } from '../../ir/constraints/types.ts';
import { DenseElementsAttr } from '../../ir/elements/dense.ts';
import { Branch } from '../../ir/interfaces/branches.ts';
import { Pure, writes } from '../../ir/interfaces/effects.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { sizesIn } from '../../ir/ops/layout.ts';
import { OperandRange, operandGroup } from '../../ir/ops/operand-range.ts';
import { optional, Successor, variadic, variadicLists } from '../../ir/ops/spec.ts';
import type { Trait } from '../../ir/traits.ts';
import { isIntegerOrIndex } from '../../ir/types.ts';
import { SwitchCases } from './switch-cases.ts';

export const Assert = defineOp('cf.assert', {
  summary: 'Stops the program with a message unless the condition holds.',
  operands: { arg: I1 },
  properties: { msg: StringProperty },
  format: '$arg `,` $msg attr-dict',
  effects: () => [writes()],
});

const target = (block: string, operands: string): string =>
  `$${block} (\`(\` $${operands}^ \`:\` type($${operands}) \`)\`)?`;

export const Br = defineOp('cf.br', {
  summary: 'Goes to a block.',
  operands: { destOperands: variadic(AnyType) },
  successors: { dest: Successor },
  traits: [Branch, Pure],
  format: `${target('dest', 'destOperands')} attr-dict`,
  branch: { operands: ({ ir, op }) => new OperandRange(ir, op), takenSuccessor: () => 0 },
});

export const CondBr = defineOp('cf.cond_br', {
  summary: 'Goes to one of two blocks, by a condition.',
  operands: { condition: I1, trueDestOperands: variadic(AnyType), falseDestOperands: variadic(AnyType) },
  properties: { branch_weights: optional(I32ArrayProperty) },
  successors: { trueDest: Successor, falseDest: Successor },
  traits: [Branch, Pure],
  format: [
    '$condition (`weights` `(` $branch_weights^ `)`)?',
    target('trueDest', 'trueDestOperands'),
    `${target('falseDest', 'falseDestOperands')} attr-dict`,
  ].join(' `,` '),
  branch: {
    operands: ({ ir, op }, successor) =>
      operandGroup(ir, op, successor === 0 ? 'trueDestOperands' : 'falseDestOperands'),
    takenSuccessor: (_, [condition]) => (condition instanceof IntegerAttr ? Number(condition.value === 0n) : undefined),
    weights: (op) => op.branch_weights,
  },
});

const CaseValues = attrConstraint<DenseElementsAttr>(
  'integer elements attribute',
  (attribute) => attribute instanceof DenseElementsAttr && isIntegerOrIndex(attribute.type.elementType),
);

/** Comes before `Branch`, which reads those lists. */
const OperandListPerCase: Trait = {
  name: 'OperandListPerCase',
  verify(ir, op) {
    const lists = sizesIn(ir, op, 'case_operand_segments').length;
    const cases = ir.successorCount(op) - 1;
    if (lists === cases) return;
    return `number of case operand lists (${lists}) should match number of case destinations (${cases})`;
  },
};

export const Switch = defineOp('cf.switch', {
  summary: 'Goes to the block of the first case that equals an integer, or else to the default.',
  operands: {
    flag: typeConstraint('integer', TYPE_KINDS.integer.accepts, TYPE_KINDS.integer),
    defaultOperands: variadic(AnyType),
    caseOperands: variadicLists(AnyType, 'case_operand_segments'),
  },
  properties: { case_values: optional(CaseValues) },
  successors: { defaultDestination: Successor, caseDestinations: variadic(Successor) },
  traits: [OperandListPerCase, Branch, Pure],
  format:
    '$flag `:` type($flag) `,` `[` `\n` custom<SwitchCases>(ref(type($flag)), $defaultDestination, $defaultOperands, ' +
    'type($defaultOperands), $case_values, $caseDestinations, $caseOperands, type($caseOperands)) `]` attr-dict',
  directives: { SwitchCases },
  verify({ ir, op, flag, case_values }) {
    const cases = ir.successorCount(op) - 1;
    const type = case_values?.type.elementType ?? ir.typeOf(flag);
    if (type !== ir.typeOf(flag)) return `'flag' type ('${ir.typeOf(flag)}') should match case value type ('${type}')`;
    const values = case_values?.count ?? 0;
    if (values !== cases)
      return `number of case values (${values}) should match number of case destinations (${cases})`;
  },
  branch: {
    operands: ({ ir, op }, successor) =>
      successor === 0 ? operandGroup(ir, op, 'defaultOperands') : operandGroup(ir, op, 'caseOperands', successor - 1),
    takenSuccessor({ case_values }, [flag]) {
      if (!case_values) return 0;
      return flag instanceof IntegerAttr ? case_values.values().indexOf(flag.value) + 1 : undefined;
    },
  },
});
