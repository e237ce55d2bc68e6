// Sizes, strides and offsets that may be `DYNAMIC`, and the checks on shapes that memrefs and tensors share.
import type { Value } from '../../ir/handles.ts';
import { fitsSigned } from '../../ir/numbers/integer.ts';
import { errorAt } from '../../ir/op-errors.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import { DYNAMIC, type Shape, type ShapedType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';

export type RankedType = ShapedType & { readonly shape: Shape };

/** `value` must be of a ranked type. */
export function shapeOf(ir: Store, value: Value): Shape {
  return (ir.typeOf(value) as RankedType).shape;
}

const wrapped = (extent: bigint): bigint => (fitsSigned(extent, 64) ? extent : BigInt.asIntN(64, extent));

export function addExtents(a: bigint, b: bigint): bigint {
  return a === DYNAMIC || b === DYNAMIC ? DYNAMIC : wrapped(a + b);
}

export function multiplyExtents(a: bigint, b: bigint): bigint {
  if (a === 0n || b === 0n) return 0n;
  return a === DYNAMIC || b === DYNAMIC ? DYNAMIC : wrapped(a * b);
}

/** Whether the two could be equal when the program runs. */
export function extentsAgree(a: bigint, b: bigint): boolean {
  return a === b || a === DYNAMIC || b === DYNAMIC;
}

export function shapesAgree(a: Shape, b: Shape): boolean {
  return a.length === b.length && a.every((size, dim) => extentsAgree(size, b[dim]));
}

export function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, i) => item === b[i]);
}

export function countDynamic(extents: readonly bigint[]): number {
  let count = 0;
  for (let i = 0; i < extents.length; i++) if (extents[i] === DYNAMIC) count++;
  return count;
}

/** `sizes` must hold one value for each `?` in the type of `result`. */
export function dynamicSizesProblem(ir: Store, result: Value, sizes: readonly Value[]): string | undefined {
  const wanted = countDynamic(shapeOf(ir, result));
  if (sizes.length !== wanted) return `incorrect number of dynamic sizes, has ${sizes.length}, expected ${wanted}`;
}

/** Fails with `problem`, if there is one, as a message that does not start with the op's name. */
export function refuse({ ir, op }: OpView, problem: string | undefined): void {
  if (problem !== undefined) throw errorAt(ir, op, problem);
}
