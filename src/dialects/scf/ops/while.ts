import { IntegerAttr } from '../../../ir/attributes.ts';
import { AnyType, I1, TYPE_KINDS } from '../../../ir/constraints/types.ts';
import { Pure, RecursiveMemoryEffects } from '../../../ir/interfaces/effects.ts';
import { LoopLike } from '../../../ir/interfaces/loops.ts';
import { PARENT, RegionBranch } from '../../../ir/interfaces/region-branches.ts';
import { defineOp } from '../../../ir/op-definition.ts';
import { OperandRange } from '../../../ir/ops/operand-range.ts';
import { OneBlock, variadic } from '../../../ir/ops/spec.ts';
import { hasParent, SingleBlock, Terminator } from '../../../ir/traits.ts';
import type { FunctionType } from '../../../ir/types.ts';
import { NO_ASSIGNMENTS, printAssignments, withTypes } from '../../shared/region-syntax.ts';
import { argumentsOf, terminatorOf, verifyTerminator } from '../regions.ts';
import { Yield } from './yield.ts';

export const Condition = defineOp('scf.condition', {
  summary: 'Passes values to the second region of a while loop if the condition holds, and otherwise out of the loop.',
  operands: { condition: I1, args: variadic(AnyType) },
  traits: [hasParent('scf.while'), Pure, Terminator],
  format: '`(` $condition `)` attr-dict ($args^ `:` type($args))?',
  regionTerminator: {
    operands: ({ ir, op }) => new OperandRange(ir, op, 1),
    successors({ ir, op }, [condition]) {
      const after = ir.region(ir.parentOp(op)!, 1);
      if (!(condition instanceof IntegerAttr)) return [after, PARENT];
      return [condition.value === 0n ? PARENT : after];
    },
  },
});

export const While = defineOp('scf.while', {
  summary: 'Runs its two regions in turn, until the condition that ends the first one fails.',
  operands: { inits: variadic(AnyType) },
  results: { results: variadic(AnyType) },
  regions: { before: OneBlock, after: OneBlock },
  traits: [SingleBlock, RegionBranch, LoopLike, RecursiveMemoryEffects],

  parse(parser) {
    const carried = parser.at('(') ? parser.assignments() : NO_ASSIGNMENTS;
    const { offset } = parser;
    parser.expect(':');
    const { inputs, results } = parser.typeOfKind(TYPE_KINDS.function) as FunctionType;
    const count = carried.operands.length;
    if (inputs.length !== count) {
      parser.fail(`expected as many input types as operands (expected ${count} got ${inputs.length})`, offset);
    }
    const inits = parser.resolveAll(carried.operands, inputs);
    const before = parser.region(withTypes(carried.arguments, inputs));
    parser.expect('do');
    return { inits, results, before, after: parser.region(), attributes: parser.attrDictWithKeyword() };
  },

  printsByShape: true,
  print({ ir, op, inits, before, after }, printer) {
    printAssignments(printer, ' ', argumentsOf(ir, before), inits);
    printer.text(' : ');
    printer.functionType(ir.typesOf(inits), ir.resultTypes(op));
    printer.text(' ');
    printer.region(before, { omitEntryArguments: true });
    printer.text(' do ');
    printer.region(after);
    printer.attrDict(op, undefined, 'attributes');
  },

  verifiesByShape: true,
  verify({ ir, before, after }) {
    verifyTerminator(ir, before, Condition, "the 'before' region");
    verifyTerminator(ir, after, Yield, "the 'after' region");
  },

  regionBranch: {
    successors: ({ before, after }, from) => (from === before ? [PARENT, after] : [before]),
    entryOperands: ({ ir, op }) => new OperandRange(ir, op),
  },

  loop: {
    inits: ({ ir, op }) => new OperandRange(ir, op),
    iterArguments: ({ ir, before }) => argumentsOf(ir, before),
    yielded: ({ ir, after }) => new OperandRange(ir, terminatorOf(ir, after)),
  },
});
