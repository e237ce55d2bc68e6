import type { AffineExpr } from '../../ir/affine/expr.ts';
import type { AffineMapAttr } from '../../ir/affine/map.ts';
import { replaceDimsAndSymbols } from '../../ir/affine/substitute.ts';
import { StringAttr } from '../../ir/attributes.ts';
import { AffineMapProperty, type AttrConstraint, arrayProperty, I64Property } from '../../ir/constraints/attributes.ts';
import { AnyType, Index } from '../../ir/constraints/types.ts';
import type { Type } from '../../ir/element.ts';
import { DenseElementsAttr } from '../../ir/elements/dense.ts';
import type { Region, Value } from '../../ir/handles.ts';
import { RecursivelySpeculatable, RecursiveMemoryEffects } from '../../ir/interfaces/effects.ts';
import { LoopLike } from '../../ir/interfaces/loops.ts';
import { defineOp } from '../../ir/op-definition.ts';
import type { OpParser, OpPrinter } from '../../ir/op-syntax.ts';
import type { Complaint } from '../../ir/ops/hooks.ts';
import { OneBlock, type OpView, variadic } from '../../ir/ops/spec.ts';
import { RankedTensorType } from '../../ir/shaped-types.ts';
import { AutomaticAllocationScope } from '../../ir/traits.ts';
import { FloatType, IntegerType, i32, isIntegerOrIndex } from '../../ir/types.ts';
import { AtomicRMWKind } from '../arith/attributes.ts';
import { parseAttributeOf } from '../shared/attribute-syntax.ts';
import { parseInductionVariables, printBody, printResultList, printValueList } from '../shared/region-syntax.ts';
import { EndsInYield, Yield } from './control-ops.ts';
import { AffineLoop, verifyInputs } from './roles.ts';
import { InlineInputs, printInline } from './syntax.ts';

/** For each loop, how many results of a bounds map are combined into its bound. */
const GroupSizes: AttrConstraint<readonly number[]> = {
  summary: '32-bit signless integer elements attribute',
  canHold: (attribute) => attribute instanceof DenseElementsAttr && isIntegerOrIndex(attribute.type.elementType),
  accepts: (attribute) => (attribute as DenseElementsAttr).type.elementType === i32,
  decode: (attribute) => (attribute as DenseElementsAttr).values().map(Number),
  encode: (context, sizes) =>
    DenseElementsAttr.get(context, RankedTensorType.get(context, [BigInt(sizes.length)], i32), sizes.map(BigInt)),
};

/** The results of a bounds map, loop by loop. */
export function groupedBounds({ results }: AffineMapAttr, sizes: readonly number[]): AffineExpr[][] {
  let end = 0;
  return sizes.map((size) => {
    end += size;
    return results.slice(end - size, end);
  });
}

/** `(%a, max(%b, 0))` */
function parseBounds(parser: OpParser, combiner: string): { map: AffineMapAttr; sizes: number[]; operands: Value[] } {
  const { context } = parser;
  const shared = new InlineInputs(context, true);
  const parseGroup = (): AffineExpr[] => {
    const own = new InlineInputs(context);
    const exprs = parser.accept(combiner) ? own.parseList(parser, '()') : [parser.affineExpr(own.variableFor)];
    const dims = own.dims.map((name) => shared.variableFor(name, false));
    const symbols = own.symbols.map((name) => shared.variableFor(name, true));
    return exprs.map((expr) => replaceDimsAndSymbols(expr, dims, symbols));
  };
  const groups = parser.commaSeparated(parseGroup, '()');
  return {
    map: shared.mapOf(groups.flat()),
    sizes: groups.map(({ length }) => length),
    operands: shared.resolve(parser),
  };
}

function printBounds(
  printer: OpPrinter,
  map: AffineMapAttr,
  sizes: readonly number[],
  operands: readonly Value[],
  combiner: string,
): void {
  printer.commaSeparated(groupedBounds(map, sizes), (group) => {
    if (group.length !== 1) printer.text(`${combiner}(`);
    printInline(printer, group, map.dimCount, operands);
    if (group.length !== 1) printer.text(')');
  });
}

function parseSteps(parser: OpParser): bigint[] {
  return new InlineInputs(parser.context)
    .parseList(parser, '()')
    .map((step) =>
      step.kind === 'constant' ? step.value : parser.fail('steps must be constant integers', parser.nameOffset),
    );
}

function parseReductions(parser: OpParser): AtomicRMWKind[] {
  parser.expect('(');
  const kinds = parser.commaSeparated(() => {
    const { offset } = parser;
    const name = parseAttributeOf(parser, StringAttr);
    const kind = AtomicRMWKind.cases.find((known) => known === name.value);
    return kind ?? parser.fail(`invalid reduction value: ${name}`, offset);
  });
  parser.expect(')');
  return kinds;
}

function canReduce(kind: AtomicRMWKind, type: Type): boolean {
  if (['addf', 'mulf', 'maximumf', 'minimumf'].includes(kind)) return type instanceof FloatType;
  if (!(type instanceof IntegerType)) return kind === 'assign';
  if (kind === 'maxs' || kind === 'mins') return type.signedness === 'signed';
  if (kind === 'maxu' || kind === 'minu') return type.signedness === 'unsigned';
  return ['assign', 'addi', 'muli', 'andi', 'ori'].includes(kind);
}

function verifyGroups(side: string, map: AffineMapAttr, sizes: readonly number[]): Complaint {
  if (sizes.some((size) => size < 1)) return `expected ${side} bound map to have at least one result`;
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (total !== map.results.length) return `expected ${side} bounds map to have ${total} results`;
}

const indices = ({ ir, region }: OpView & { readonly region: Region }): Value[] => ir.arguments(ir.firstBlock(region)!);

export const Parallel = defineOp('affine.parallel', {
  summary: 'A nest of loops whose iterations are independent, with each yielded value reduced over them.',
  operands: { mapOperands: variadic(Index) },
  results: { results: variadic(AnyType) },
  properties: {
    reductions: arrayProperty(AtomicRMWKind, 'Reduction ops'),
    lowerBoundsMap: AffineMapProperty,
    lowerBoundsGroups: GroupSizes,
    upperBoundsMap: AffineMapProperty,
    upperBoundsGroups: GroupSizes,
    steps: arrayProperty(I64Property, '64-bit integer array attribute'),
  },
  regions: { region: OneBlock },
  traits: [
    AutomaticAllocationScope,
    EndsInYield,
    RecursivelySpeculatable,
    RecursiveMemoryEffects,
    LoopLike,
    AffineLoop,
  ],
  parse(parser) {
    const declared = parseInductionVariables(parser);
    parser.expect('=');
    const lower = parseBounds(parser, 'max');
    parser.expect('to');
    const upper = parseBounds(parser, 'min');
    return {
      lowerBoundsMap: lower.map,
      lowerBoundsGroups: lower.sizes,
      upperBoundsMap: upper.map,
      upperBoundsGroups: upper.sizes,
      mapOperands: lower.operands.concat(upper.operands),
      steps: parser.accept('step') ? parseSteps(parser) : declared.map(() => 1n),
      reductions: parser.accept('reduce') ? parseReductions(parser) : [],
      results: parser.optionalArrowTypes(),
      region: parser.region(declared, Yield),
      attributes: parser.attrDict(),
    };
  },
  printsByShape: true,
  print(loop, printer) {
    const { ir, op, steps, reductions, mapOperands, lowerBoundsMap: lower } = loop;
    printValueList(printer, ' ', indices(loop));
    printer.text(' = (');
    printBounds(printer, lower, loop.lowerBoundsGroups, mapOperands, 'max');
    printer.text(') to (');
    printBounds(printer, loop.upperBoundsMap, loop.upperBoundsGroups, mapOperands.slice(lower.inputCount), 'min');
    printer.text(')');
    if (steps.some((step) => step !== 1n)) printer.text(` step (${steps.join(', ')})`);
    if (reductions.length > 0) printer.text(` reduce ("${reductions.join('", "')}")`);
    printResultList(printer, ir.resultTypes(op));
    printBody(printer, loop.region);
    printer.attrDict(op, ir.properties(op).names);
  },
  // As in MLIR, the verifier does not count the operands. The least step has no literal.
  needsGenericForm: (loop) =>
    loop.mapOperands.length !== loop.lowerBoundsMap.inputCount + loop.upperBoundsMap.inputCount ||
    loop.steps.includes(-(2n ** 63n)),
  verify(loop, verification) {
    const { ir, op, steps, reductions, lowerBoundsMap: lower, upperBoundsMap: upper } = loop;
    const counts = [indices(loop).length, loop.lowerBoundsGroups.length, loop.upperBoundsGroups.length];
    if (counts.some((count) => count !== steps.length)) {
      return (
        `the number of region arguments (${counts[0]}) and the number of map groups for lower (${counts[1]}) and ` +
        `upper bound (${counts[2]}), and the number of steps (${steps.length}) must all match`
      );
    }
    const problem =
      verifyGroups('lower', lower, loop.lowerBoundsGroups) ?? verifyGroups('upper', upper, loop.upperBoundsGroups);
    if (problem) return problem;
    if (reductions.length !== ir.resultCount(op)) return 'a reduction must be specified for each output';
    if (!reductions.every((kind, i) => canReduce(kind, ir.resultType(op, i)))) {
      return 'result type cannot match reduction attribute';
    }
    return verifyInputs(loop, verification, lower, 0) ?? verifyInputs(loop, verification, upper, lower.inputCount);
  },
  loop: { inductionVariables: indices },
});
