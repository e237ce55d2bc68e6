import { constantInt } from '../../../ir/constants.ts';
import { Flag } from '../../../ir/constraints/attributes.ts';
import { AnySignlessIntegerOrIndex, AnyType } from '../../../ir/constraints/types.ts';
import type { Value } from '../../../ir/handles.ts';
import { RecursiveMemoryEffects } from '../../../ir/interfaces/effects.ts';
import { LoopLike, type LoopRange } from '../../../ir/interfaces/loops.ts';
import { PARENT, RegionBranch } from '../../../ir/interfaces/region-branches.ts';
import { defineOp, type ViewOf } from '../../../ir/op-definition.ts';
import { OperandRange } from '../../../ir/ops/operand-range.ts';
import { OneBlock, optional, variadic } from '../../../ir/ops/spec.ts';
import { AutomaticAllocationScope } from '../../../ir/traits.ts';
import { allTypesMatch } from '../../../ir/type-traits.ts';
import { indexType } from '../../../ir/types.ts';
import { NO_ASSIGNMENTS, printAssignments, printBody, printResultList, withTypes } from '../../shared/region-syntax.ts';
import { argumentsOf, blockOf, terminatorOf } from '../regions.ts';
import { rangeTripCount } from '../trip-count.ts';
import { EndsInYield, Yield } from './yield.ts';

export const For = defineOp('scf.for', {
  summary: 'Runs its body for each step from a lower up to an upper bound, and may carry values along.',
  operands: {
    lowerBound: AnySignlessIntegerOrIndex,
    upperBound: AnySignlessIntegerOrIndex,
    step: AnySignlessIntegerOrIndex,
    initArgs: variadic(AnyType),
  },
  results: { results: variadic(AnyType) },
  properties: { unsignedCmp: optional(Flag, false) },
  regions: { region: OneBlock },
  traits: [
    EndsInYield,
    allTypesMatch('lowerBound', 'upperBound', 'step'),
    AutomaticAllocationScope,
    LoopLike,
    RegionBranch,
    RecursiveMemoryEffects,
  ],
  // With any other step the induction variable may wrap around, and the loop may never end.
  speculatability: ({ ir, step }) => (constantInt(ir, step) === 1n ? 'recursively' : 'never'),
});

export type ForView = ViewOf<typeof For>;

const FIRST_INIT = 3;
const SPELLED = ['unsignedCmp'];
const WRONG_COUNT = 'mismatch in number of loop-carried values and defined values';

function inductionVariable({ ir, region }: ForView): Value {
  return ir.argument(blockOf(ir, region), 0);
}

export function iterArguments({ ir, region }: ForView): Value[] {
  return argumentsOf(ir, region).slice(1);
}

function rangeOf({ lowerBound, upperBound, step }: ForView): LoopRange {
  return { lower: lowerBound, upper: upperBound, step };
}

function inits({ ir, op }: ForView): OperandRange {
  return new OperandRange(ir, op, FIRST_INIT);
}

For.implement({
  parse(parser) {
    const unsignedCmp = parser.accept('unsigned');
    const name = parser.operand();
    const [lower, upper, step] = ['=', 'to', 'step'].map((word) => {
      parser.expect(word);
      return parser.operand();
    });
    const carries = parser.accept('iter_args');
    const carried = carries ? parser.assignments() : NO_ASSIGNMENTS;
    if (carries && !parser.at('->')) parser.expect('->');
    const results = carries ? parser.optionalArrowTypes() : [];
    if (results.length !== carried.operands.length) parser.fail(WRONG_COUNT, parser.nameOffset);
    const type = parser.accept(':') ? parser.type() : indexType;
    const region = parser.region([{ name, type }, ...withTypes(carried.arguments, results)], Yield);
    return {
      lowerBound: parser.resolve(lower, type),
      upperBound: parser.resolve(upper, type),
      step: parser.resolve(step, type),
      initArgs: parser.resolveAll(carried.operands, results),
      results,
      unsignedCmp,
      region,
      attributes: parser.attrDict(),
    };
  },

  printsByShape: true,
  print(loop, printer) {
    const { ir, op } = loop;
    printer.text(loop.unsignedCmp ? ' unsigned ' : ' ');
    printer.value(inductionVariable(loop));
    printer.text(' = ');
    printer.operands(op, 0, 1);
    printer.text(' to ');
    printer.operands(op, 1, 2);
    printer.text(' step ');
    printer.operands(op, 2, FIRST_INIT);
    printAssignments(printer, ' iter_args', iterArguments(loop), loop.initArgs);
    printResultList(printer, ir.resultTypes(op));
    const type = ir.typeOf(loop.step);
    if (type !== indexType) {
      printer.text('  : ');
      printer.type(type);
    }
    printBody(printer, loop.region);
    printer.attrDict(op, SPELLED);
  },

  verifiesByShape: true,
  verify({ ir, op, region }) {
    if (ir.operandCount(op) - FIRST_INIT !== ir.resultCount(op)) return WRONG_COUNT;
    if (ir.argumentCount(blockOf(ir, region)) === 0) return 'expected the body to have an induction variable';
  },

  verifyRegions(loop) {
    if (loop.ir.typeOf(inductionVariable(loop)) === loop.ir.typeOf(loop.step)) return;
    return 'expected induction variable to be same type as bounds and step';
  },

  regionBranch: {
    successors: ({ region }) => [region, PARENT],
    entryOperands: inits,
    inputs: (loop, target) => (target === PARENT ? loop.results : iterArguments(loop)),
  },

  loop: {
    inductionVariables: (loop) => [inductionVariable(loop)],
    ranges: (loop) => [rangeOf(loop)],
    tripCount: (loop) => rangeTripCount(loop.ir, rangeOf(loop), loop.unsignedCmp),
    inits,
    iterArguments,
    yielded: ({ ir, region }) => new OperandRange(ir, terminatorOf(ir, region)),
    results: (loop) => loop.results,
  },
});
