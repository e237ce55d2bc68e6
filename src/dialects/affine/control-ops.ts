import { AffineMapAttr } from '../../ir/affine/map.ts';
import { IntegerSetAttr } from '../../ir/affine/set.ts';
import { IntegerAttr } from '../../ir/attributes.ts';
import { AffineMapProperty, attrConstraint, IndexProperty } from '../../ir/constraints/attributes.ts';
import { AnyType, Index } from '../../ir/constraints/types.ts';
import type { Op, Region, Value } from '../../ir/handles.ts';
import { Pure, RecursivelySpeculatable, RecursiveMemoryEffects } from '../../ir/interfaces/effects.ts';
import { LoopLike } from '../../ir/interfaces/loops.ts';
import { PARENT, RegionBranch, ReturnLike } from '../../ir/interfaces/region-branches.ts';
import { ceilDiv } from '../../ir/numbers/integer.ts';
import { defineOp } from '../../ir/op-definition.ts';
import type { OpParser, OpPrinter } from '../../ir/op-syntax.ts';
import { OPERAND_SEGMENTS, sizesIn } from '../../ir/ops/layout.ts';
import { OperandRange, operandGroup } from '../../ir/ops/operand-range.ts';
import { AnyRegion, OneBlock, type OpView, variadic } from '../../ir/ops/spec.ts';
import { AutomaticAllocationScope, NoRegionArguments, singleBlockEndingIn } from '../../ir/traits.ts';
import { indexType } from '../../ir/types.ts';
import { parseAttributeOf } from '../shared/attribute-syntax.ts';
import { printAssignments, printBody, printResultList, withTypes } from '../shared/region-syntax.ts';
import { AffineLoop, verifyInputs } from './roles.ts';
import { parseInputsOf, printApplied } from './syntax.ts';
import { INPUT_COUNT_MISMATCH } from './value-ops.ts';

export const Yield = defineOp('affine.yield', {
  summary: 'Ends the body of an affine loop or branch, with the values that it gives.',
  operands: { operands: variadic(AnyType) },
  traits: [Pure, ReturnLike],
  format: 'attr-dict ($operands^ `:` type($operands))?',
  verifiesByParentShape: true,
  verify({ ir, op }) {
    const parent = ir.parentOp(op);
    if (!parent || !ir.definition(parent).has(EndsInYield)) return 'only terminates affine.if/for/parallel regions';
    const count = ir.operandCount(op);
    if (ir.resultCount(parent) !== count)
      return 'parent of yield must have same number of results as the yield operands';
    for (let i = 0; i < count; i++) {
      if (ir.operandType(op, i) !== ir.resultType(parent, i)) return 'types mismatch between yield op and its parent';
    }
  },
});

export const EndsInYield = singleBlockEndingIn(() => Yield);

function parseBound(parser: OpParser, combiner: 'max' | 'min'): [AffineMapAttr, Value[]] {
  const { context, nameOffset } = parser;
  const hasCombiner = parser.accept(combiner);
  if (parser.atOperand()) {
    const names = parser.operands();
    if (names.length > 1) parser.fail('expected only one loop bound operand', nameOffset);
    return [AffineMapAttr.symbolIdentity(context), parser.resolveAll(names, indexType)];
  }
  const { offset } = parser;
  const bound = parser.attribute(indexType);
  if (bound instanceof IntegerAttr) return [AffineMapAttr.constant(context, bound.value), []];
  if (!(bound instanceof AffineMapAttr)) {
    return parser.fail('expected valid affine map representation for loop bounds', nameOffset);
  }
  const operands = parseInputsOf(parser, bound);
  if (bound.results.length > 1 && !hasCombiner) {
    const side = combiner === 'max' ? 'lower' : 'upper';
    parser.fail(`${side} loop bound affine map with multiple results requires '${combiner}' prefix`, offset);
  }
  return [bound, operands];
}

function printBound(printer: OpPrinter, map: AffineMapAttr, op: Op, start: number, combiner: string): void {
  const isSingle = map.results.length === 1;
  if (map.inputCount === 0 && map.singleConstant !== undefined) printer.text(`${map.singleConstant}`);
  else if (isSingle && map.inputCount === 1 && map.results[0].kind === 'symbol') printer.operands(op, start, start + 1);
  else {
    if (!isSingle) printer.text(`${combiner} `);
    printApplied(printer, map, op, start);
  }
}

interface ForParts extends OpView {
  readonly lowerBoundMap: AffineMapAttr;
  readonly upperBoundMap: AffineMapAttr;
  readonly step: bigint;
  readonly region: Region;
}

/** The induction variable, and then the values carried between iterations. */
const bodyArguments = ({ ir, region }: ForParts): Value[] => ir.arguments(ir.firstBlock(region)!);
const initRange = ({ ir, op }: ForParts): OperandRange => operandGroup(ir, op, 'inits');

function constantTripCount({ lowerBoundMap, upperBoundMap, step }: ForParts): bigint | undefined {
  const lower = lowerBoundMap.singleConstant;
  const upper = upperBoundMap.singleConstant;
  if (lower === undefined || upper === undefined || step <= 0n) return undefined;
  return upper <= lower ? 0n : ceilDiv(upper - lower, step);
}

export const For = defineOp('affine.for', {
  summary: 'A loop from the greatest result of one map up to the least result of another, by a constant step.',
  operands: { lowerBoundOperands: variadic(Index), upperBoundOperands: variadic(Index), inits: variadic(AnyType) },
  results: { results: variadic(AnyType) },
  properties: { lowerBoundMap: AffineMapProperty, upperBoundMap: AffineMapProperty, step: IndexProperty },
  regions: { region: OneBlock },
  traits: [AutomaticAllocationScope, EndsInYield, RecursiveMemoryEffects, LoopLike, RegionBranch, AffineLoop],
  parse(parser) {
    const index = parser.argument();
    index.type = indexType;
    parser.expect('=');
    const [lowerBoundMap, lowerBoundOperands] = parseBound(parser, 'max');
    parser.expect('to', ' between bounds');
    const [upperBoundMap, upperBoundOperands] = parseBound(parser, 'min');
    let step = 1n;
    if (parser.accept('step')) {
      const { offset } = parser;
      step = parseAttributeOf(parser, IntegerAttr, indexType).value;
      if (step < 0n) parser.fail('expected step to be representable as a positive signed integer', offset);
    }
    const carried = parser.accept('iter_args') ? parser.assignments() : undefined;
    if (carried && !parser.at('->')) parser.expect('->');
    const results = carried ? parser.optionalArrowTypes() : [];
    const inits = carried?.operands.slice(0, results.length).map((name, i) => parser.resolve(name, results[i]));
    if (carried && carried.arguments.length !== results.length) {
      parser.fail('mismatch between the number of loop-carried values and results', parser.nameOffset);
    }
    const region = parser.region([index, ...withTypes(carried?.arguments ?? [], results)], Yield);
    const attributes = parser.attrDict();
    return {
      lowerBoundMap,
      lowerBoundOperands,
      upperBoundMap,
      upperBoundOperands,
      step,
      inits,
      results,
      region,
      attributes,
    };
  },
  printsByShape: true,
  print(loop, printer) {
    const { ir, op, step, inits } = loop;
    const [index, ...carried] = bodyArguments(loop);
    printer.text(' ');
    printer.argument(index, { omitType: true });
    printer.text(' = ');
    printBound(printer, loop.lowerBoundMap, op, 0, 'max');
    printer.text(' to ');
    printBound(printer, loop.upperBoundMap, op, loop.lowerBoundMap.inputCount, 'min');
    if (step !== 1n) printer.text(` step ${step}`);
    printAssignments(printer, ' iter_args', carried, inits);
    printResultList(printer, ir.resultTypes(op));
    printBody(printer, loop.region);
    printer.attrDict(op, ['lowerBoundMap', 'upperBoundMap', 'step']);
  },
  verifyRegions(loop, verification) {
    const { ir, op, lowerBoundMap: lower, upperBoundMap: upper } = loop;
    const body = ir.firstBlock(loop.region)!;
    if (ir.argumentCount(body) === 0 || ir.typeOf(ir.argument(body, 0)) !== indexType) {
      return 'expected body to have a single index argument for the induction variable';
    }
    const sizes = sizesIn(ir, op, OPERAND_SEGMENTS);
    if (sizes[0] !== lower.inputCount || sizes[1] !== upper.inputCount) return INPUT_COUNT_MISMATCH;
    const problem =
      verifyInputs(loop, verification, lower, 0) ?? verifyInputs(loop, verification, upper, lower.inputCount);
    if (problem) return problem;
    if (lower.results.length === 0) return 'expected lower bound map to have at least one result';
    if (upper.results.length === 0) return 'expected upper bound map to have at least one result';
    if (ir.argumentCount(body) - 1 !== ir.resultCount(op))
      return 'mismatch between the number of loop-carried values and results';
  },
  // The verifier lets a negative step through, but the syntax does not.
  needsGenericForm: ({ step }) => step < 0n,
  // With a larger step the index may wrap around, and the loop never end.
  speculatability: ({ step }) => (step === 1n ? 'recursively' : 'never'),
  regionBranch: {
    successors(loop, from) {
      const count = constantTripCount(loop);
      if (count === undefined) return [loop.region, PARENT];
      if (from === PARENT) return [count > 0n ? loop.region : PARENT];
      return count > 1n ? [loop.region, PARENT] : count === 1n ? [PARENT] : [];
    },
    entryOperands: initRange,
    inputs: (loop, target) => (target === PARENT ? loop.results : bodyArguments(loop).slice(1)),
  },
  loop: {
    inductionVariables: (loop) => bodyArguments(loop).slice(0, 1),
    ranges({ lowerBoundMap: { singleConstant: lower }, upperBoundMap: { singleConstant: upper }, step }) {
      return lower === undefined || upper === undefined ? undefined : [{ lower, upper, step }];
    },
    tripCount: constantTripCount,
    inits: initRange,
    iterArguments: (loop) => bodyArguments(loop).slice(1),
    yielded({ ir, region }) {
      const last = ir.lastOp(ir.firstBlock(region)!);
      return last && new OperandRange(ir, last);
    },
  },
});

const IntegerSetProperty = attrConstraint<IntegerSetAttr>(
  'IntegerSet attribute',
  (attribute) => attribute instanceof IntegerSetAttr,
);

export const If = defineOp('affine.if', {
  summary: 'Runs one region if its operands lie in an integer set, and otherwise the other.',
  operands: { operands: variadic(AnyType) },
  results: { results: variadic(AnyType) },
  properties: { condition: IntegerSetProperty },
  regions: { thenRegion: OneBlock, elseRegion: AnyRegion },
  traits: [EndsInYield, RecursivelySpeculatable, RecursiveMemoryEffects, NoRegionArguments, RegionBranch],
  parse(parser) {
    const condition = parseAttributeOf(parser, IntegerSetAttr);
    return {
      condition,
      operands: parseInputsOf(parser, condition),
      results: parser.optionalArrowTypes(),
      thenRegion: parser.region([], Yield),
      elseRegion: parser.accept('else') ? parser.region([], Yield) : undefined,
      attributes: parser.attrDict(),
    };
  },
  printsByShape: true,
  print(branch, printer) {
    const { ir, op, elseRegion } = branch;
    printer.text(' ');
    printApplied(printer, branch.condition, op);
    printer.optionalArrowTypes(ir.resultTypes(op));
    printBody(printer, branch.thenRegion);
    if (ir.firstBlock(elseRegion)) {
      printer.text(' else');
      printBody(printer, elseRegion);
    }
    printer.attrDict(op, ['condition']);
  },
  verify: (branch, verification) =>
    branch.operands.length === branch.condition.inputCount
      ? verifyInputs(branch, verification, branch.condition, 0)
      : 'operand count and condition integer set dimension and symbol count must match',
  regionBranch: {
    successors: ({ ir, thenRegion, elseRegion }, from) =>
      from === PARENT ? [thenRegion, ir.firstBlock(elseRegion) ? elseRegion : PARENT] : [PARENT],
  },
});
