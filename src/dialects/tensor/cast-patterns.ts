// Ops get the most precise type that their operands allow, and a cast gives users the type they had.
import type { Value } from '../../ir/handles.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import { DYNAMIC, type Shape, type TensorType } from '../../ir/shaped-types.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { foldIndices, mergeIndices } from '../shared/index-list.ts';
import { collapsedShape } from '../shared/reassociation.ts';
import { type ExpandView, outputShape, outputShapeParts, type ReshapeView } from '../shared/reshape-rules.ts';
import { isNonNegative, refinedShape } from '../shared/shape-rules.ts';
import { shapeOf, shapesAgree } from '../shared/shapes.ts';
import { preciseCastSource, refines, replaceKeepingType } from './casts.ts';
import { concatenatedShape } from './creation-ops.ts';
import * as tensor from './ops.ts';
import { canBitcast, canCast } from './shape-ops.ts';
import { plainTensor, tensorType } from './types.ts';

type Cast = ViewOf<typeof tensor.Cast>;
type Concat = ViewOf<typeof tensor.Concat>;

/** cast(cast(x))  =>  cast(x), where the type in the middle asserts nothing that the other two don't */
export function castOfCast({ ir, op, source: middle, dest }: Cast, rewriter: Rewriter): boolean {
  const source = tensor.Cast.defining(ir, middle)?.source;
  if (!source || !canCast(ir.typeOf(source), ir.typeOf(dest))) return false;
  const [from, via, to] = (ir.typesOf([source, middle, dest]) as TensorType[]).map(({ shape }) => shape);
  if (via && !from && !to) return false;
  if (via?.some((size, dim) => size !== DYNAMIC && size !== from?.[dim] && size !== to?.[dim])) return false;
  return rewriter.replace(op, rewriter.value(tensor.Cast, { source, dest: ir.typeOf(dest) }));
}

/** bitcast(bitcast(x))  =>  bitcast(x) */
export function bitcastOfBitcast({ ir, op, source: middle, dest }: Cast, rewriter: Rewriter): boolean {
  const source = tensor.Bitcast.defining(ir, middle)?.source;
  if (!source || !canBitcast(ir.typeOf(source), ir.typeOf(dest))) return false;
  return rewriter.replace(op, rewriter.value(tensor.Bitcast, { source, dest: ir.typeOf(dest) }));
}

/** cast(empty(sizes))  =>  empty(), with the sizes that the cast knows */
export function castOfEmpty({ ir, op, source, dest }: Cast, rewriter: Rewriter): boolean {
  const [empty, result] = [tensor.Empty.defining(ir, source), ir.typeOf(dest)];
  if (!empty || !refines(result, ir.typeOf(source))) return false;
  const sizes = mergeIndices(shapeOf(ir, source), empty.dynamicSizes);
  const dynamicSizes = sizes.filter((_, dim) => result.shape[dim] === DYNAMIC) as Value[];
  return rewriter.replace(op, rewriter.value(tensor.Empty, { dynamicSizes, result }));
}

/** empty(constant)  =>  cast(empty()) */
export function staticEmpty(
  { ir, context, op, result, dynamicSizes }: ViewOf<typeof tensor.Empty>,
  rewriter: Rewriter,
): boolean {
  const refined = refinedShape(ir, result, dynamicSizes);
  if (!refined) return false;
  const type = tensorType(ir, result).withShape(context, refined.statics);
  return replaceKeepingType(
    rewriter,
    op,
    rewriter.value(tensor.Empty, { dynamicSizes: refined.dynamics, result: type }),
  );
}

/** generate(constant)  =>  cast(generate()) */
export function staticGenerate(op: ViewOf<typeof tensor.Generate>, rewriter: Rewriter): boolean {
  const { ir, context } = op;
  const refined = refinedShape(ir, op.result, op.dynamicExtents);
  if (!refined) return false;
  const result = tensorType(ir, op.result).withShape(context, refined.statics);
  const generate = rewriter.create(tensor.Generate, { dynamicExtents: refined.dynamics, result });
  ir.moveBlocks(op.body, generate.body);
  return replaceKeepingType(rewriter, op.op, generate.result);
}

/** insert(v, cast(x))  =>  cast(insert(v, x)) */
export function insertIntoCast(
  { ir, op, scalar, dest: cast, indices }: ViewOf<typeof tensor.Insert>,
  rewriter: Rewriter,
): boolean {
  const dest = preciseCastSource(ir, cast);
  if (!dest) return false;
  const inserted = rewriter.value(tensor.Insert, { scalar, dest, indices, attributes: ir.attributes(op) });
  return replaceKeepingType(rewriter, op, inserted);
}

/** concat(x)  =>  cast(x) */
export function concatOfOne({ op, inputs }: Concat, rewriter: Rewriter): boolean {
  return inputs.length === 1 && replaceKeepingType(rewriter, op, inputs[0]);
}

function joinedShape({ ir, inputs, dim }: Concat): Shape {
  return concatenatedShape(
    inputs.map((input) => shapeOf(ir, input)),
    Number(dim),
  );
}

/** Across the joined dimension, a size that one input knows holds for all. */
export function preciseConcatInputs(op: Concat, rewriter: Rewriter): boolean {
  const { ir, context } = op;
  const [joined, along] = [joinedShape(op), Number(op.dim)];
  let hasChanged = false;
  op.inputs.forEach((source, i) => {
    const type = tensorType(ir, source);
    const dest = plainTensor(context, type, joined.with(along, type.shape[along]));
    if (dest !== type) hasChanged = rewriter.setOperand(op.op, i, rewriter.value(tensor.Cast, { source, dest }));
  });
  return hasChanged;
}

/** concat(xs)  =>  cast(concat(xs)), of the type that the inputs give */
export function preciseConcatResult(op: Concat, rewriter: Rewriter): boolean {
  const { ir, context, inputs, dim } = op;
  const type = tensorType(ir, op.result);
  const result = plainTensor(context, type, joinedShape(op));
  return (
    !refines(type, result) &&
    replaceKeepingType(rewriter, op.op, rewriter.value(tensor.Concat, { inputs, dim, result }))
  );
}

/** collapse(cast(x))  =>  cast(collapse(x)) */
export function collapseOfCast(op: ReshapeView, rewriter: Rewriter): boolean {
  const { ir, context, reassociation } = op;
  const src = preciseCastSource(ir, op.src);
  if (!src) return false;
  const result = plainTensor(context, tensorType(ir, op.result), collapsedShape(shapeOf(ir, src), reassociation));
  if (result === ir.typeOf(op.result)) return rewriter.setOperand(op.op, 0, src);
  return replaceKeepingType(rewriter, op.op, rewriter.value(tensor.CollapseShape, { src, reassociation, result }));
}

/** expand(cast(x), constant)  =>  cast(expand(cast(x), literal)), in the groups whose size x knows */
export function expandOfCast(op: ExpandView, rewriter: Rewriter): boolean {
  const { ir, context, reassociation } = op;
  const precise = preciseCastSource(ir, op.src);
  if (!precise) return false;
  const [known, type] = [shapeOf(ir, precise), tensorType(ir, op.result)];
  const given = outputShape(op);
  const literals = foldIndices(ir, given, isNonNegative) ?? given;
  const sizes = outputShapeParts(
    reassociation.flatMap((group, i) =>
      group.map((dim) =>
        type.shape[dim] !== DYNAMIC ? type.shape[dim] : (known[i] === DYNAMIC ? given : literals)[dim],
      ),
    ),
  );
  const shape = sizes.static_output_shape;
  const sourceShape = collapsedShape(shape, reassociation);
  if (sizes.output_shape.length === op.output_shape.length || !shapesAgree(sourceShape, known)) return false;
  const src = rewriter.value(tensor.Cast, {
    source: op.src,
    dest: plainTensor(context, tensorType(ir, op.src), sourceShape),
  });
  const expanded = rewriter.value(tensor.ExpandShape, {
    src,
    reassociation,
    ...sizes,
    result: plainTensor(context, type, shape),
  });
  return replaceKeepingType(rewriter, op.op, expanded);
}
