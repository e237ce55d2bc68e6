// Ops that make a tensor from scalars or from other tensors.
import { Flag, I64ArrayProperty, I64Property } from '../../ir/constraints/attributes.ts';
import { AnyRankedTensor, AnyType, Index } from '../../ir/constraints/types.ts';
import type { Region, Value } from '../../ir/handles.ts';
import { Pure, RecursiveMemoryEffects } from '../../ir/interfaces/effects.ts';
import { ReturnLike } from '../../ir/interfaces/region-branches.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { OneBlock, optional, variadic } from '../../ir/ops/spec.ts';
import { DYNAMIC, elementTypeOrSelf, RankedTensorType, type Shape } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { hasParent, singleBlockEndingIn } from '../../ir/traits.ts';
import { typeFollows } from '../../ir/type-traits.ts';
import { indexType } from '../../ir/types.ts';
import { DynamicIndexList, indexListProblem } from '../shared/index-list.ts';
import { addExtents, dynamicSizesProblem, extentsAgree, refuse, shapeOf, shapesAgree } from '../shared/shapes.ts';
import { rankedTensorWhere, tensorType } from './types.ts';

export const Empty = defineOp('tensor.empty', {
  summary: 'A tensor of a given shape whose elements are unspecified.',
  operands: { dynamicSizes: variadic(Index) },
  results: { result: AnyRankedTensor },
  traits: [Pure],
  format: '`(` $dynamicSizes `)` attr-dict `:` type($result)',
  verifyTypes: ({ ir, result, dynamicSizes }) => dynamicSizesProblem(ir, result, dynamicSizes),
});

export const Splat = defineOp('tensor.splat', {
  summary: 'A tensor with one value in all its elements.',
  operands: { input: AnyType, dynamicSizes: variadic(Index) },
  results: { aggregate: AnyRankedTensor },
  traits: [Pure, typeFollows('operand type matches element type of result', 'aggregate', 'input', elementTypeOrSelf)],
  format: '$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)',
  resultNames: () => 'splat',
  verifyTypes: ({ ir, aggregate, dynamicSizes }) => dynamicSizesProblem(ir, aggregate, dynamicSizes),
});

const StaticTensor = rankedTensorWhere('statically shaped tensor of any type values', (type) => type.hasStaticShape());

export const FromElements = defineOp('tensor.from_elements', {
  summary: 'A tensor of the given elements, in row-major order.',
  operands: { elements: variadic(AnyType) },
  results: { result: StaticTensor },
  traits: [Pure],
  resultNames: () => 'from_elements',
  verifyTypes({ ir, elements, result }) {
    const type = tensorType(ir, result);
    const fills = BigInt(elements.length) === type.elementCount();
    if (fills && elements.every((element) => ir.typeOf(element) === type.elementType)) return;
    return 'failed to verify that operand types match result element type';
  },
  // A format would spell out one type for each element, however many the type claims.
  parse(parser) {
    const [offset, names, attributes] = [parser.offset, parser.operands(), parser.attrDict()];
    parser.expect(':');
    const result = parser.typeOfKind(StaticTensor.kind) as RankedTensorType;
    if (!result.hasStaticShape()) {
      parser.fail(`'result' must be ${StaticTensor.summary}, but got '${result}'`, parser.nameOffset);
    }
    const count = result.elementCount();
    if (count !== BigInt(names.length)) {
      parser.fail(`number of operands and types do not match: got ${names.length} operands and ${count} types`, offset);
    }
    return { elements: parser.resolveAll(names, result.elementType), result, attributes };
  },
  print({ ir, op, elements, result }, printer) {
    printer.text(' ');
    printer.values(elements);
    printer.attrDict(op);
    printer.text(' : ');
    printer.type(ir.typeOf(result));
  },
});

/** What the inputs tell of the result's shape. They must be of one rank. */
export function concatenatedShape(shapes: readonly Shape[], along: number): bigint[] {
  return shapes[0].map((_, dim) => {
    const sizes = shapes.map((shape) => shape[dim]);
    return dim === along ? sizes.reduce(addExtents) : (sizes.find((size) => size !== DYNAMIC) ?? DYNAMIC);
  });
}

export const Concat = defineOp('tensor.concat', {
  summary: 'Joins tensors end to end along one dimension.',
  operands: { inputs: variadic(AnyRankedTensor) },
  results: { result: AnyRankedTensor },
  properties: { dim: I64Property },
  traits: [Pure],
  format: '`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)',
  resultNames: () => 'concat',
  verifyTypes({ ir, context, op, dim: along }) {
    const [inputs, result] = [ir.operandTypes(op) as RankedTensorType[], ir.resultType(op) as RankedTensorType];
    const rank = result.shape.length;
    if (inputs.length === 0) return 'requires at least one input';
    if (inputs.some(({ shape }) => shape.length !== rank)) return 'rank of concatenated inputs must match result rank';
    if (inputs.some(({ elementType }) => elementType !== result.elementType)) {
      return 'inputs and result element type must match';
    }
    if (along < 0n || along >= rank) return 'concatenation dim must be less than the tensor rank';
    const shapes = inputs.map(({ shape }) => shape);
    const joined = concatenatedShape(shapes, Number(along));
    const clash = joined.findIndex(
      (size, dim) => dim !== Number(along) && !shapes.every((shape) => extentsAgree(shape[dim], size)),
    );
    if (clash >= 0) return `static concatenation size mismatch along non-concatenated dimension ${clash}`;
    if (shapesAgree(joined, result.shape)) return;
    const inferred = RankedTensorType.get(context, joined, result.elementType);
    return `result type '${result}'does not match inferred shape '${inferred}' static sizes`;
  },
});

export const Yield = defineOp('tensor.yield', {
  summary: 'Gives the value of one element.',
  operands: { value: AnyType },
  traits: [Pure, ReturnLike, hasParent('tensor.generate', 'tensor.pad')],
  format: '$value attr-dict `:` type($value)',
});

/** The element that the body of a `generate` or a `pad` gives. */
export function yieldedValue(ir: Store, body: Region): Value {
  return ir.operand(ir.lastOp(ir.firstBlock(body)!)!, 0);
}

export const Generate = defineOp('tensor.generate', {
  summary: 'A tensor whose body computes each element from its indices.',
  operands: { dynamicExtents: variadic(Index) },
  results: { result: AnyRankedTensor },
  regions: { body: OneBlock },
  traits: [RecursiveMemoryEffects, singleBlockEndingIn(() => Yield)],
  format: '$dynamicExtents $body attr-dict `:` type($result)',
  resultNames: () => 'generated',
  verifyTypes: ({ ir, result, dynamicExtents }) => dynamicSizesProblem(ir, result, dynamicExtents),
  verifyRegions(op) {
    const { ir, body } = op;
    const { shape, elementType } = tensorType(ir, op.result);
    const indices = ir.typesOf(ir.arguments(ir.firstBlock(body)!));
    if (indices.some((type) => type !== indexType)) refuse(op, 'all body arguments must be index');
    if (indices.length !== shape.length) refuse(op, 'must have one body argument per input dimension');
    if (ir.typeOf(yieldedValue(ir, body)) === elementType) return;
    return 'body must be terminated with a `yield` operation of the tensor element type';
  },
});

export function paddedShape(source: Shape, low: readonly bigint[], high: readonly bigint[]): bigint[] {
  return source.map((size, dim) => addExtents(size, addExtents(low[dim], high[dim])));
}

export const Pad = defineOp('tensor.pad', {
  summary: 'Surrounds a tensor with elements that its body computes.',
  operands: { source: AnyRankedTensor, low: variadic(Index), high: variadic(Index) },
  results: { result: AnyRankedTensor },
  properties: { static_low: I64ArrayProperty, static_high: I64ArrayProperty, nofold: optional(Flag, false) },
  regions: { region: OneBlock },
  traits: [Pure, singleBlockEndingIn(() => Yield)],
  format:
    '$source (`nofold` $nofold^)? `low` `` custom<DynamicIndexList>($low, $static_low) ' +
    '`high` `` custom<DynamicIndexList>($high, $static_high) $region attr-dict `:` type($source) `to` type($result)',
  directives: { DynamicIndexList },
  printsByShape: true,
  resultNames: () => 'padded',
  verifyTypes(op) {
    const { static_low: low, static_high: high } = op;
    const [source, result] = [tensorType(op.ir, op.source), tensorType(op.ir, op.result)];
    const rank = source.shape.length;
    if (low.length !== rank || high.length !== rank) {
      refuse(op, `failed to infer expectedType from sourceType '${source}', specified resultType is '${result}'`);
    }
    const shape = paddedShape(source.shape, low, high);
    if (result.shape.length !== rank || shape.some((size, dim) => size !== DYNAMIC && size !== result.shape[dim])) {
      const inferred = RankedTensorType.get(op.context, shape, source.elementType);
      refuse(op, `specified type '${result}' does not match the inferred type '${inferred}'`);
    }
    return indexListProblem('low', rank, low, op.low) ?? indexListProblem('high', rank, high, op.high);
  },
  verifyRegions(op) {
    const { ir, region, result } = op;
    const indices = ir.typesOf(ir.arguments(ir.firstBlock(region)!));
    const rank = shapeOf(ir, result).length;
    if (indices.length !== rank) refuse(op, `expected the block to have ${rank} arguments`);
    const wrong = indices.findIndex((type) => type !== indexType);
    if (wrong >= 0) return `expected block argument ${wrong + 1} to be an index`;
    if (ir.typeOf(yieldedValue(ir, region)) === tensorType(ir, result).elementType) return;
    return 'expected yield type to match shape element type';
  },
});
