// What can be proved about the size of an affine expression, from where its inputs come from.
import { Apply, For, Max, Min } from '../../dialects/affine/ops.ts';
import { type Application, applicationOf, inputFor } from '../../dialects/affine/simplify/application.ts';
import {
  divideRange,
  loopOfIndex,
  positiveDivisor,
  type Range,
  UNBOUNDED,
} from '../../dialects/affine/simplify/ranges.ts';
import { ShapedDim } from '../../dialects/shared/dim.ts';
import type { AffineBinary } from '../../ir/affine/expr.ts';
import { foldExpr } from '../../ir/affine/traversal.ts';
import { constantInt } from '../../ir/constants.ts';
import type { Value } from '../../ir/handles.ts';
import type { Store } from '../../ir/store/store.ts';
import { lowerBound, upperBound } from './bounds.ts';

type Bound = bigint | undefined;

/** How many definitions one question follows. */
const MAX_VALUES_SEARCHED = 64;

const point = (value: bigint): Range => ({ least: value, greatest: value });
const plus = (a: Bound, b: Bound): Bound => (a === undefined || b === undefined ? undefined : a + b);
const times = (a: Bound, b: Bound): Bound => (a === undefined || b === undefined ? undefined : a * b);
const isNonNegative = ({ least }: Range): boolean => least !== undefined && least >= 0n;

function combine(node: AffineBinary, lhs: Range, rhs: Range): Range {
  if (node.kind === 'add') return { least: plus(lhs.least, rhs.least), greatest: plus(lhs.greatest, rhs.greatest) };
  const divisor = positiveDivisor(node);
  if (divisor) return divideRange(node.kind, lhs, divisor);
  if (node.kind !== 'mul')
    return node.kind === 'mod' || isNonNegative(lhs) ? { least: 0n, greatest: undefined } : UNBOUNDED;
  if (node.rhs.kind !== 'constant' && !(isNonNegative(lhs) && isNonNegative(rhs))) return UNBOUNDED;
  const [low, high] = [times(lhs.least, rhs.least), times(lhs.greatest, rhs.greatest)];
  return isNonNegative(rhs) ? { least: low, greatest: high } : { least: high, greatest: low };
}

function rangeOfExtreme(ranges: readonly Range[], extreme: 'min' | 'max'): Range {
  const pick = (bounds: Bound[], needsAll: boolean): Bound => {
    const known = bounds.filter((bound) => bound !== undefined);
    if (known.length < (needsAll ? bounds.length : 1)) return undefined;
    return known.reduce((best, bound) => (bound < best === (extreme === 'min') ? bound : best));
  };
  const [lows, highs] = [ranges.map(({ least }) => least), ranges.map(({ greatest }) => greatest)];
  return { least: pick(lows, extreme === 'min'), greatest: pick(highs, extreme === 'max') };
}

/** The range of each expression. */
export function rangesOf(ir: Store, application: Application): Range[] {
  const known = new Map<Value, Range>();
  const ofApplication = (each: Application): Range[] =>
    each.exprs.map((expr) =>
      foldExpr(expr, (leaf) => (leaf.kind === 'constant' ? point(leaf.value) : ofValue(inputFor(each, leaf))), combine),
    );
  const ofValue = (value: Value): Range => {
    if (!known.has(value) && known.size < MAX_VALUES_SEARCHED) {
      known.set(value, UNBOUNDED);
      known.set(value, ofDefinition(value));
    }
    return known.get(value) ?? UNBOUNDED;
  };
  const ofDefinition = (value: Value): Range => {
    const constant = constantInt(ir, value);
    if (constant !== undefined) return point(constant);
    const loop = For.match(ir, loopOfIndex(ir, value));
    if (loop) {
      const { least } = rangeOfExtreme(ofApplication(lowerBound(loop)), 'max');
      return { least, greatest: plus(rangeOfExtreme(ofApplication(upperBound(loop)), 'min').greatest, -1n) };
    }
    const op = ir.definingOp(value);
    if (op && ir.definition(op).has(ShapedDim)) return { least: 0n, greatest: undefined };
    const map = (Apply.match(ir, op) ?? Min.match(ir, op) ?? Max.match(ir, op))?.map;
    if (!op || !map) return UNBOUNDED;
    return rangeOfExtreme(ofApplication(applicationOf(map, ir.operands(op))), Max.is(ir, op) ? 'max' : 'min');
  };
  return ofApplication(application);
}
