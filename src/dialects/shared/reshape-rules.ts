// Chains of `expand_shape` and `collapse_shape`, on memrefs or on tensors.
import type { Type } from '../../ir/element.ts';
import type { Value } from '../../ir/handles.ts';
import type { OpDefinition } from '../../ir/op-definition.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import { DYNAMIC, type Shape } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { type Pattern, pattern } from '../../rewrite/pattern.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { buildIndex } from '../arith/constants.ts';
import * as arith from '../arith/ops.ts';
import { constantIndex, type MixedIndex, mergeIndices, splitIndices } from './index-list.ts';
import type { Reassociation } from './reassociation.ts';
import { type CastOp, replaceWithCast } from './shape-rules.ts';
import { countDynamic, sameItems, shapeOf } from './shapes.ts';

export interface ReshapeView extends OpView {
  readonly src: Value;
  readonly result: Value;
  readonly reassociation: Reassociation;
}

export interface ExpandView extends ReshapeView {
  readonly output_shape: Value[];
  readonly static_output_shape: Shape;
}

interface ReshapeArguments {
  src: Value;
  reassociation: Reassociation;
  result?: Type;
}

/** One dialect's ops. */
export interface Reshapes {
  readonly Expand: OpDefinition<
    ExpandView,
    ReshapeArguments & { output_shape?: readonly Value[]; static_output_shape: Shape }
  >;
  readonly Collapse: OpDefinition<ReshapeView, ReshapeArguments>;
  readonly Cast: CastOp;
  /** Whether the elements of this type lie in row-major order with no gaps. */
  isDense(type: Type): boolean;
}

export function outputShape(op: ExpandView): MixedIndex[] {
  return mergeIndices(op.static_output_shape, op.output_shape);
}

export function outputShapeParts(sizes: readonly MixedIndex[]): { output_shape: Value[]; static_output_shape: Shape } {
  const { dynamics, statics } = splitIndices(sizes);
  return { output_shape: dynamics, static_output_shape: statics };
}

const sizesIn = (shape: Shape, group: readonly number[]): Shape => group.map((dim) => shape[dim]);

/** Whether the number of elements fixes every size. */
function isDetermined(shape: Shape): boolean {
  return countDynamic(shape) <= (shape.includes(0n) ? 0 : 1);
}

/** reshape(x)  =>  x where the type stays, and reshape(inverse(x))  =>  x where every size is sure to come back */
export function undoneReshape(op: ReshapeView, Inverse: OpDefinition<ReshapeView>): Value | undefined {
  const { ir, src, result, reassociation: groups } = op;
  if (ir.typeOf(src) === ir.typeOf(result)) return src;
  const inverse = Inverse.defining(ir, src);
  if (!inverse || ir.typeOf(inverse.src) !== ir.typeOf(result)) return undefined;
  const shape = shapeOf(ir, result);
  if (isDetermined(shape)) return inverse.src;
  if (ir.property(op.op, 'reassociation') !== ir.property(inverse.op, 'reassociation')) return undefined;
  const isCollapse = shape.length < shapeOf(ir, src).length;
  return isCollapse || groups.every((group) => isDetermined(sizesIn(shape, group))) ? inverse.src : undefined;
}

function producerOf<V extends ReshapeView>(
  { isDense }: Reshapes,
  { ir, src, result }: ReshapeView,
  Producer: OpDefinition<V>,
): V | undefined {
  const producer = Producer.defining(ir, src);
  return producer && ir.typesOf([producer.src, src, result]).every(isDense) ? producer : undefined;
}

/** `outer` groups the dimensions that `inner` has made. Nothing if `outer` merges none. */
function nestGroups(outer: Reassociation, inner: Reassociation): Reassociation | undefined {
  return outer.length === inner.length ? undefined : outer.map((group) => group.flatMap((dim) => inner[dim]));
}

/** expand(expand(x))  =>  expand(x) */
function expandOfExpand(ops: Reshapes, op: ExpandView, rewriter: Rewriter): boolean {
  const first = producerOf(ops, op, ops.Expand);
  const reassociation = first && nestGroups(first.reassociation, op.reassociation);
  return !!reassociation && replaceWithExpand(ops, rewriter, op, first.src, reassociation, outputShape(op));
}

/** collapse(collapse(x))  =>  collapse(x) */
function collapseOfCollapse(ops: Reshapes, op: ReshapeView, rewriter: Rewriter): boolean {
  const first = producerOf(ops, op, ops.Collapse);
  const reassociation = first && nestGroups(op.reassociation, first.reassociation);
  return !!reassociation && replaceWithCollapse(ops, rewriter, op, first.src, reassociation);
}

function replaceWithExpand(
  { Expand }: Reshapes,
  rewriter: Rewriter,
  { ir, op }: ReshapeView,
  src: Value,
  reassociation: Reassociation,
  sizes: readonly MixedIndex[],
): true {
  const result = ir.resultType(op);
  return rewriter.replace(op, rewriter.value(Expand, { src, reassociation, result, ...outputShapeParts(sizes) }));
}

function replaceWithCollapse(
  { Collapse }: Reshapes,
  rewriter: Rewriter,
  { ir, op }: ReshapeView,
  src: Value,
  reassociation: Reassociation,
): true {
  return rewriter.replace(op, rewriter.value(Collapse, { src, reassociation, result: ir.resultType(op) }));
}

/** For each of the `coarse` groups, which `fine` groups make it up. Nothing if one of those straddles two. */
function groupsOfGroups(coarse: Reassociation, fine: Reassociation): Reassociation | undefined {
  const nested = coarse.map((outer) =>
    fine.flatMap((inner, i) => (inner.every((dim) => outer.includes(dim)) ? i : [])),
  );
  return coarse.length === 0 || nested.flat().length === fine.length ? nested : undefined;
}

function buildProduct(rewriter: Rewriter, factors: readonly MixedIndex[]): MixedIndex {
  const { statics, dynamics } = splitIndices(factors.map((factor) => constantIndex(rewriter.ir, factor) ?? factor));
  const constant = statics.reduce((product, size) => (size === DYNAMIC ? product : product * size), 1n);
  if (dynamics.length === 0) return constant;
  const multiply = (lhs: Value, rhs: Value): Value => rewriter.value(arith.MulI, { lhs, rhs });
  const product = dynamics.reduce(multiply);
  return constant === 1n ? product : multiply(product, buildIndex(rewriter, constant));
}

/** collapse(expand(x))  =>  collapse(x), expand(x) or x, where the groups of one lie within those of the other */
function collapseOfExpand(ops: Reshapes, op: ReshapeView, rewriter: Rewriter): boolean {
  const expand = producerOf(ops, op, ops.Expand);
  if (!expand || op.ir.typeOf(expand.src) === op.ir.typeOf(op.result)) return false;
  const [from, to] = [expand.reassociation, op.reassociation];
  const groups = from.length > to.length ? groupsOfGroups(to, from) : groupsOfGroups(from, to);
  if (!groups) return false;
  if (from.length > to.length) return replaceWithCollapse(ops, rewriter, op, expand.src, groups);
  if (from.length === to.length) return replaceWithCast(rewriter, ops.Cast, op.op, expand.src);
  const sizes = outputShape(expand);
  const products = to.map((group) =>
    buildProduct(
      rewriter,
      group.map((dim) => sizes[dim]),
    ),
  );
  return replaceWithExpand(ops, rewriter, op, expand.src, groups, products);
}

/** The first run of static `sizes`, from `start` on, whose product is `product`: its start and its end. */
function firstRun(sizes: Shape, start: number, product: bigint): [number, number] | undefined {
  for (let end = start + 1; end <= sizes.length; end++) {
    let [running, first] = [1n, -1];
    for (let dim = end - 1; dim >= start && sizes[dim] !== DYNAMIC; dim--) {
      running *= sizes[dim];
      if (running === product) first = dim;
    }
    if (first >= 0) return [first, end];
  }
}

/** For each dimension of `expanded`, the dimension of `collapsed` that takes it, if each takes the earliest it can. */
function earliestOwners(expanded: Shape, collapsed: Shape): number[] | undefined {
  const owners: number[] = [];
  const giveUpTo = (end: number, owner: number): void => {
    while (owners.length < end) owners.push(owner);
  };
  for (const [owner, size] of collapsed.entries()) {
    const next = owners.length;
    const run = size === DYNAMIC ? [next, expanded.indexOf(DYNAMIC, next) + 1] : firstRun(expanded, next, size);
    if (!run || run[1] === 0 || (run[0] > next && collapsed[owner - 1] !== DYNAMIC)) return undefined;
    giveUpTo(run[0], owner - 1);
    giveUpTo(run[1], owner);
  }
  if (collapsed.at(-1) !== DYNAMIC && expanded.slice(owners.length).some((size) => size !== 1n)) return undefined;
  giveUpTo(expanded.length, collapsed.length - 1);
  return owners;
}

/** The groups that collapse one shape into the other, if they are the only ones but for dimensions of size one. */
function inferGroups(expanded: Shape, collapsed: Shape): Reassociation | undefined {
  if (sameItems(expanded, collapsed)) return expanded.map((_, dim) => [dim]);
  if (expanded.length <= collapsed.length) return undefined;
  if (collapsed.length === 0) return expanded.every((size) => size === 1n || size === DYNAMIC) ? [] : undefined;
  const owners = earliestOwners(expanded, collapsed);
  const fromEnd = earliestOwners(expanded.toReversed(), collapsed.toReversed())?.reverse();
  if (!owners || !fromEnd) return undefined;
  if (owners.some((owner, dim) => expanded[dim] !== 1n && owner + fromEnd[dim] !== collapsed.length - 1))
    return undefined;
  return collapsed.map((_, owner) => owners.flatMap((each, dim) => (each === owner ? dim : [])));
}

/** Two shapes collapse to the same one, by `longGroups` and `shortGroups`. These take the longer to the shorter. */
function groupsBetween(
  ir: Store,
  long: Value,
  longGroups: Reassociation,
  short: Value,
  shortGroups: Reassociation,
): Reassociation | undefined {
  const [longShape, shortShape] = [shapeOf(ir, long), shapeOf(ir, short)];
  if (longGroups.length === 0) return inferGroups(longShape, shortShape);
  const groups: number[][] = [];
  for (const [i, group] of longGroups.entries()) {
    const [longPart, shortPart] = [sizesIn(longShape, group), sizesIn(shortShape, shortGroups[i])];
    const parts = isDetermined(shortPart) ? inferGroups(longPart, shortPart) : undefined;
    if (!parts) return undefined;
    for (const part of parts) groups.push(part.map((dim) => group[dim]));
  }
  return groups;
}

/** expand(collapse(x))  =>  collapse(x) or expand(x), where the sizes show how the dimensions line up */
function expandOfCollapse(ops: Reshapes, op: ExpandView, rewriter: Rewriter): boolean {
  const { ir, result } = op;
  const collapse = producerOf(ops, op, ops.Collapse);
  if (!collapse) return false;
  const { src } = collapse;
  const growth = shapeOf(ir, result).length - shapeOf(ir, src).length;
  if (growth < 0) {
    const groups = groupsBetween(ir, src, collapse.reassociation, result, op.reassociation);
    return !!groups && replaceWithCollapse(ops, rewriter, op, src, groups);
  }
  const groups = growth > 0 && groupsBetween(ir, result, op.reassociation, src, collapse.reassociation);
  return !!groups && replaceWithExpand(ops, rewriter, op, src, groups, outputShape(op));
}

export function reshapePatterns(ops: Reshapes): Record<string, Pattern | Pattern[]> {
  return {
    ComposeReassociativeReshapeOps: [
      pattern(ops.Collapse, (op, rewriter) => collapseOfCollapse(ops, op, rewriter)),
      pattern(ops.Expand, (op, rewriter) => expandOfExpand(ops, op, rewriter)),
    ],
    ComposeCollapseOfExpandOp: pattern(ops.Collapse, (op, rewriter) => collapseOfExpand(ops, op, rewriter)),
    ComposeExpandOfCollapseOp: pattern(ops.Expand, (op, rewriter) => expandOfCollapse(ops, op, rewriter)),
  };
}
