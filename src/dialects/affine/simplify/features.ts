import type { AffineBinary, AffineExpr } from '../../../ir/affine/expr.ts';
import { foldExpr } from '../../../ir/affine/traversal.ts';
import { SideTable } from '../../../ir/store/side-table.ts';

/** What an expression may hold somewhere. Most rules need one of these, so most expressions are soon passed over. */
export const enum Feature {
  /** A `floordiv`, `ceildiv` or `mod`. */
  Division = 2,
  /** A divisor that is not a positive constant. */
  DoubtfulDivisor = 4,
  /** A product of two dimensions, or a dimension in a divisor. */
  NonAffine = 8,
}

const IS_KNOWN = 1;

/** By the id of the expression. */
class KnownFeatures {
  readonly table = new SideTable<number>();
}

function ownFeatures({ kind, lhs, rhs }: AffineBinary): number {
  if (kind === 'add') return 0;
  if (kind === 'mul') return lhs.isSymbolic || rhs.isSymbolic ? 0 : Feature.NonAffine;
  if (rhs.kind === 'constant' && rhs.value > 0n) return Feature.Division;
  return Feature.Division | Feature.DoubtfulDivisor | (rhs.isSymbolic ? 0 : Feature.NonAffine);
}

const noFeatures = (): number => IS_KNOWN;
const allFeatures = (node: AffineBinary, lhs: number, rhs: number): number => lhs | rhs | ownFeatures(node);

export function hasFeature(expr: AffineExpr, feature: Feature): boolean {
  if (expr.size === 1) return false;
  const { table } = expr.context.extension(KnownFeatures);
  if (table.get(expr.id) === 0) table.set(expr.id, foldExpr(expr, noFeatures, allFeatures));
  return (table.get(expr.id) & feature) !== 0;
}
