import { constantInt } from '../../../ir/constants.ts';
import { AnyType, Index } from '../../../ir/constraints/types.ts';
import type { Op, Value } from '../../../ir/handles.ts';
import { Pure, RecursiveMemoryEffects } from '../../../ir/interfaces/effects.ts';
import { LoopLike, type LoopRange } from '../../../ir/interfaces/loops.ts';
import { PARENT, RegionBranch } from '../../../ir/interfaces/region-branches.ts';
import { defineOp, type ViewOf } from '../../../ir/op-definition.ts';
import { opError } from '../../../ir/op-errors.ts';
import type { OpParser } from '../../../ir/op-syntax.ts';
import type { Complaint } from '../../../ir/ops/hooks.ts';
import { OperandRange } from '../../../ir/ops/operand-range.ts';
import { OneBlock, variadic } from '../../../ir/ops/spec.ts';
import type { Store } from '../../../ir/store/store.ts';
import { AutomaticAllocationScope, hasParent, singleBlockEndingIn, Terminator } from '../../../ir/traits.ts';
import { indexType } from '../../../ir/types.ts';
import { parseInductionVariables, printValueList } from '../../shared/region-syntax.ts';
import { argumentsOf, terminatorOf, verifyTerminator } from '../regions.ts';

export const ReduceReturn = defineOp('scf.reduce.return', {
  summary: 'Gives the combination of the two arguments of a reduction.',
  operands: { result: AnyType },
  traits: [hasParent('scf.reduce'), Pure, Terminator],
  format: '$result attr-dict `:` type($result)',
  verify({ ir, op, result }) {
    // The enclosing op reports a block without arguments.
    const [type] = ir.typesOf(ir.arguments(ir.parentBlock(op)!));
    if (type && type !== ir.typeOf(result)) return `must have type '${type}' (the type of the reduction inputs)`;
  },
});

function verifyReduction(ir: Store, op: Op, index: number): Complaint {
  const region = ir.region(op, index);
  const type = ir.operandType(op, index);
  const types = ir.typesOf(argumentsOf(ir, region));
  if (types.length !== 2 || types.some((other) => other !== type)) {
    return `expected two block arguments with type '${type}' in the ${index}-th reduction region`;
  }
  if (ReduceReturn.is(ir, terminatorOf(ir, region))) return;
  return "reduction bodies must be terminated with an 'scf.reduce.return' op";
}

export const Reduce = defineOp('scf.reduce', {
  summary: 'Ends an iteration of a parallel loop, and says how to combine its values with those of the others.',
  operands: { operands: variadic(AnyType) },
  regions: { reductions: variadic(OneBlock) },
  traits: [hasParent('scf.parallel'), Terminator, RecursiveMemoryEffects],
  format: '(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict',
  // Without a region in front of them, the attributes would read as one.
  needsGenericForm: ({ ir, op }) => ir.regionCount(op) === 0 && ir.attributes(op).size > 0,
  verifyRegions({ ir, op }) {
    const count = ir.regionCount(op);
    if (count !== ir.operandCount(op)) {
      const rule = `expects number of reduction regions: ${count} to be the same as number of reduction operands`;
      return `${rule}: ${ir.operandCount(op)}`;
    }
    let problem: Complaint;
    for (let i = 0; i < count; i++) problem ??= verifyReduction(ir, op, i);
    return problem;
  },
  // The operands go into the reductions, not along an edge.
  regionTerminator: { operands: ({ ir, op }) => new OperandRange(ir, op, 0, 0) },
});

export const Parallel = defineOp('scf.parallel', {
  summary: 'Runs its body for each point of a grid, in any order, and may reduce values over them.',
  operands: {
    lowerBound: variadic(Index),
    upperBound: variadic(Index),
    step: variadic(Index),
    initVals: variadic(AnyType),
  },
  results: { results: variadic(AnyType) },
  regions: { region: OneBlock },
  traits: [singleBlockEndingIn(() => Reduce), AutomaticAllocationScope, LoopLike, RecursiveMemoryEffects, RegionBranch],
});

export type ParallelView = ViewOf<typeof Parallel>;

/** As in MLIR, the verifier counts only the steps. A loop with more or fewer bounds has no meaning. */
export function isRegular({ lowerBound, upperBound, step }: ParallelView): boolean {
  return lowerBound.length === step.length && upperBound.length === step.length;
}

export function parallelRanges({ lowerBound, upperBound, step }: ParallelView): Record<keyof LoopRange, Value>[] {
  return lowerBound.map((lower, i) => ({ lower, upper: upperBound[i], step: step[i] }));
}

function parseBounds(parser: OpParser, word: string, count: number): Value[] {
  parser.expect(word);
  const { offset } = parser;
  const names = parser.operands('()');
  if (names.length !== count) parser.fail(`expected ${count} operands`, offset);
  return parser.resolveAll(names, indexType);
}

function verifyGrid({ ir, step, region }: ParallelView): Complaint {
  if (step.length === 0) return 'needs at least one tuple element for lowerBound, upperBound and step';
  if (step.some((value) => (constantInt(ir, value) ?? 1n) <= 0n)) return 'constant step operand must be positive';
  const types = ir.typesOf(argumentsOf(ir, region));
  if (step.length !== types.length) {
    return `expects the same number of induction variables: ${types.length} as bound and step values: ${step.length}`;
  }
  if (types.some((type) => type !== indexType))
    return 'expects arguments for the induction variable to be of index type';
}

function verifyResults({ ir, op, initVals, region }: ParallelView): Complaint {
  verifyTerminator(ir, region, Reduce, 'body');
  const reduce = terminatorOf(ir, region);
  const count = ir.resultCount(op);
  const rule = `expects number of results: ${count} to be the same as number of`;
  if (count !== ir.regionCount(reduce)) return `${rule} reductions: ${ir.regionCount(reduce)}`;
  if (count !== initVals.length) return `${rule} initial values: ${initVals.length}`;
  // The terminator reports a wrong number of operands itself.
  if (count !== ir.operandCount(reduce)) return;
  for (let i = 0; i < count; i++) {
    const type = ir.resultType(op, i);
    const sameAs = `to be the same as the ${i}-th result type: '${type}'`;
    const reduced = ir.operandType(reduce, i);
    if (reduced !== type)
      throw opError(ir, reduce, `expects type of ${i}-th reduction operand: '${reduced}' ${sameAs}`);
    const initial = ir.typeOf(initVals[i]);
    if (initial !== type) return `expects type of ${i}-th initial value: '${initial}' ${sameAs}`;
  }
}

Parallel.implement({
  parse(parser) {
    const variables = parseInductionVariables(parser);
    const [lowerBound, upperBound, step] = ['=', 'to', 'step'].map((word) =>
      parseBounds(parser, word, variables.length),
    );
    const inits = parser.accept('init') ? parser.operands('()') : [];
    const results = parser.optionalArrowTypes();
    const region = parser.region(variables, Reduce);
    const attributes = parser.attrDict();
    const initVals = parser.resolveAll(inits, results, parser.nameOffset);
    return { lowerBound, upperBound, step, initVals, results, region, attributes };
  },

  printsByShape: true,
  print({ ir, op, lowerBound, upperBound, step, initVals, region }, printer) {
    printValueList(printer, ' ', argumentsOf(ir, region));
    printValueList(printer, ' = ', lowerBound);
    printValueList(printer, ' to ', upperBound);
    printValueList(printer, ' step ', step);
    if (initVals.length > 0) printValueList(printer, ' init ', initVals);
    printer.optionalArrowTypes(ir.resultTypes(op));
    printer.text(' ');
    printer.region(region, { omitEntryArguments: true });
    printer.attrDict(op);
  },

  needsGenericForm: (loop) => !isRegular(loop),
  verify: (loop) => verifyGrid(loop) ?? verifyResults(loop),
  regionBranch: { successors: ({ region }) => [region, PARENT], inputs: () => [] },
  loop: {
    inductionVariables: ({ ir, region }) => argumentsOf(ir, region),
    ranges: (loop) => (isRegular(loop) ? parallelRanges(loop) : undefined),
  },
});
