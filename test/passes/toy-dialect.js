// A dialect that no pass knows by name: all that a pass learns of it comes from traits and interfaces.
import { IntegerAttr } from '../../src/ir/attributes.ts';
import { attrConstraint, FlatSymbolRefProperty } from '../../src/ir/constraints/attributes.ts';
import { AnyType, I1 } from '../../src/ir/constraints/types.ts';
import { Branch } from '../../src/ir/interfaces/branches.ts';
import { Pure, RecursivelySpeculatable, RecursiveMemoryEffects, writes } from '../../src/ir/interfaces/effects.ts';
import { functionOp } from '../../src/ir/interfaces/function-op.ts';
import { LoopLike } from '../../src/ir/interfaces/loops.ts';
import { PARENT, RegionBranch, ReturnLike } from '../../src/ir/interfaces/region-branches.ts';
import { defineOp } from '../../src/ir/op-definition.ts';
import { OperandRange, operandGroup } from '../../src/ir/ops/operand-range.ts';
import { OneBlock, Successor, variadic } from '../../src/ir/ops/spec.ts';
import { AutomaticAllocationScope, Commutative, ConstantLike } from '../../src/ir/traits.ts';
import { allTypesMatch } from '../../src/ir/type-traits.ts';
import { fold } from '../../src/rewrite/fold.ts';

const values = variadic(AnyType);
const VALUES = 'attr-dict ($values^ `:` type($values))?';
const target = (block, operands) => `$${block} (\`(\` $${operands}^ \`:\` type($${operands}) \`)\`)?`;
/** 0 for true, 1 for false, and nothing where the condition is unknown. */
const side = (condition) => (condition instanceof IntegerAttr ? Number(condition.value === 0n) : undefined);

/** toy.func private @f(%x: i32) -> i32 { ... } */
const Func = defineOp('toy.func', {
  ...functionOp,
  summary: 'A function.',
  traits: [AutomaticAllocationScope, ...functionOp.traits],
  inlining: { jump: (builder, next, values) => builder.op(Jump, { next, values }) },
});

/** toy.return %x : i32 */
const Return = defineOp('toy.return', {
  summary: 'Leaves a function.',
  operands: { values },
  traits: [Pure, ReturnLike],
  format: VALUES,
});

/** %y = toy.call @f(%x) : (i32) -> i32 */
const Call = defineOp('toy.call', {
  summary: 'Calls a function.',
  operands: { values },
  results: { results: values },
  properties: { callee: FlatSymbolRefProperty },
  format: '$callee `(` $values `)` attr-dict `:` functional-type($values, results)',
  call: {
    callee: ({ ir, op }) => ir.property(op, 'callee'),
    arguments: ({ ir, op }) => new OperandRange(ir, op),
  },
});

/** %x = toy.constant 1 : i32 */
export const Constant = defineOp('toy.constant', {
  summary: 'An integer.',
  results: { result: AnyType },
  properties: { value: attrConstraint('integer attribute', (attribute) => attribute instanceof IntegerAttr) },
  traits: [ConstantLike, Pure, allTypesMatch('value', 'result')],
  format: 'attr-dict $value',
});

/** %z = toy.add %x, %y : i32 */
const Add = defineOp('toy.add', {
  summary: 'A sum.',
  operands: { lhs: AnyType, rhs: AnyType },
  results: { result: AnyType },
  traits: [Pure, Commutative, allTypesMatch('lhs', 'rhs', 'result')],
  format: '$lhs `,` $rhs attr-dict `:` type($result)',
});

/** toy.print %x : i32 */
const Print = defineOp('toy.print', {
  summary: 'Shows values.',
  operands: { values },
  format: VALUES,
  effects: () => [writes()],
});

/** toy.jump ^next(%x : i32) */
const Jump = defineOp('toy.jump', {
  summary: 'Goes to a block.',
  operands: { values },
  successors: { next: Successor },
  traits: [Branch, Pure],
  format: `${target('next', 'values')} attr-dict`,
  branch: { operands: ({ ir, op }) => new OperandRange(ir, op), takenSuccessor: () => 0 },
});

/** toy.branch %c, ^yes(%x : i32), ^no */
const CondBranch = defineOp('toy.branch', {
  summary: 'Goes to one of two blocks.',
  operands: { condition: I1, yesValues: values, noValues: values },
  successors: { yes: Successor, no: Successor },
  traits: [Branch, Pure],
  format: `$condition \`,\` ${target('yes', 'yesValues')} \`,\` ${target('no', 'noValues')} attr-dict`,
  branch: {
    operands: ({ ir, op }, successor) => operandGroup(ir, op, successor === 0 ? 'yesValues' : 'noValues'),
    takenSuccessor: (_, [condition]) => side(condition),
  },
});

/** toy.yield %x : i32 */
const Yield = defineOp('toy.yield', {
  summary: 'Ends a region of a loop or a conditional.',
  operands: { values },
  traits: [Pure, ReturnLike],
  format: VALUES,
});

/** %y = toy.if %c -> i32 { toy.yield %a : i32 } else { toy.yield %b : i32 } */
const If = defineOp('toy.if', {
  summary: 'Runs one of two regions.',
  operands: { condition: I1 },
  results: { results: values },
  regions: { yes: OneBlock, no: OneBlock },
  traits: [RegionBranch, RecursiveMemoryEffects, RecursivelySpeculatable],
  format: '$condition (`->` type($results)^)? $yes `else` $no attr-dict',
  regionBranch: {
    successors: ({ yes, no }, from) => (from === PARENT ? [yes, no] : [PARENT]),
    entrySuccessors: ({ yes, no }, [condition]) => [yes, no].filter((_, i) => (side(condition) ?? i) === i),
    invocationBounds: () => [0, 1].map(() => ({ lower: 0, upper: 1 })),
  },
});

/** %y = toy.loop %count(%x) : (i32, i32) -> i32 { ^body(%carried: i32): ... toy.yield %next : i32 } */
const Loop = defineOp('toy.loop', {
  summary: 'Runs its body a number of times, and carries values along.',
  operands: { count: AnyType, inits: values },
  results: { results: values },
  regions: { body: OneBlock },
  traits: [RegionBranch, LoopLike, RecursiveMemoryEffects, RecursivelySpeculatable],
  format: '$count `(` $inits `)` `:` functional-type(operands, results) $body attr-dict',
  regionBranch: {
    successors: ({ body }) => [body, PARENT],
    entryOperands: ({ ir, op }) => new OperandRange(ir, op, 1),
  },
  loop: {
    inits: ({ ir, op }) => new OperandRange(ir, op, 1),
    iterArguments: ({ ir, body }) => ir.arguments(ir.firstBlock(body)),
    yielded: ({ ir, body }) => new OperandRange(ir, ir.lastOp(ir.firstBlock(body))),
    results: (loop) => loop.results,
  },
});

/** %cell = toy.cell : i32, which starts as zero and has the type of what it holds */
const Cell = defineOp('toy.cell', {
  summary: 'A variable.',
  results: { cell: AnyType },
  format: 'attr-dict `:` type($cell)',
  memorySlot: {
    valueType: ({ ir, cell }) => ir.typeOf(cell),
    initialValue: (builder, type) => builder.value(Constant, { value: IntegerAttr.get(builder.context, type, 0n) }),
  },
});

/** %x = toy.get %cell : i32 */
const Get = defineOp('toy.get', {
  summary: 'Reads a variable.',
  operands: { cell: AnyType },
  results: { value: AnyType },
  traits: [allTypesMatch('cell', 'value')],
  format: '$cell attr-dict `:` type($cell)',
  slotAccess: ({ cell }) => ({ pointer: cell }),
});

/** toy.put %x, %cell : i32 */
const Put = defineOp('toy.put', {
  summary: 'Writes a variable.',
  operands: { value: AnyType, cell: AnyType },
  traits: [allTypesMatch('cell', 'value')],
  format: '$value `,` $cell attr-dict `:` type($cell)',
  slotAccess: ({ cell, value }) => ({ pointer: cell, stored: value }),
});

const foldAdd = fold(Add, ({ ir, lhs, rhs }, known) => {
  const [left, right] = [known.int(lhs), known.int(rhs)];
  if (right === 0n) return lhs;
  if (left !== undefined && right !== undefined) return IntegerAttr.get(ir.context, ir.typeOf(lhs), left + right);
});

export const toyDialect = {
  name: 'toy',
  ops: [Func, Return, Call, Constant, Add, Print, Jump, CondBranch, Yield, If, Loop, Cell, Get, Put],
  rules: () => ({
    folds: [foldAdd],
    materializeConstant: (builder, value) => builder.create(Constant, { value }).op,
  }),
};
