// An index has 32 or 64 bits, so a fold must give the same answer for both.
import { boolAttr, IntegerAttr } from '../../ir/attributes.ts';
import { constantInt } from '../../ir/constants.ts';
import { asSigned, asUnsigned, maxSigned, minSigned } from '../../ir/numbers/integer.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import { indexType } from '../../ir/types.ts';
import { type Fold, type FoldResult, fold, type Known } from '../../rewrite/fold.ts';
import type { CmpIPredicate } from '../arith/attributes.ts';
import { widthOf } from '../arith/constraints.ts';
import type { IntegerOperation } from '../arith/integer-operations.ts';
import * as compute from '../arith/integer-operations.ts';
import * as index from './ops.ts';

const [NARROW, WIDE] = [32, 64];

/** The wide result, if its low bits are the narrow one. */
export function onAnyTarget(operation: IntegerOperation, lhs: bigint, rhs: bigint): bigint | undefined {
  const wide = operation(lhs, rhs, WIDE);
  const narrow = operation(asSigned(lhs, NARROW), asSigned(rhs, NARROW), NARROW);
  return wide !== undefined && narrow !== undefined && asSigned(wide - narrow, NARROW) === 0n ? wide : undefined;
}

/** `neutral` leaves the left operand as it is, and `absorbing` is the result whatever that is. */
function binaryFold(
  root: typeof index.Add,
  operation: IntegerOperation,
  { neutral, absorbing }: { readonly neutral?: bigint; readonly absorbing?: bigint } = {},
): Fold {
  return fold(root, (op, known) => {
    const rhs = known.int(op.rhs);
    if (rhs === undefined) return undefined;
    const lhs = known.int(op.lhs);
    if (lhs === undefined) return rhs === neutral ? op.lhs : rhs === absorbing ? op.rhs : undefined;
    const value = onAnyTarget(operation, lhs, rhs);
    return value === undefined ? undefined : IntegerAttr.get(op.context, indexType, value);
  });
}

/** As in mlir-opt, this leaves the least 32-bit integer alone. */
const ceilDivide: IntegerOperation = (lhs, rhs, width) =>
  width === NARROW && lhs === minSigned(width) && rhs > 1n ? undefined : compute.ceilDivideSigned(lhs, rhs, width);

function castFold(root: typeof index.CastS, extend: (value: bigint, width: number) => bigint): Fold {
  return fold(root, ({ ir, op, input }, known) => {
    const value = known.int(input);
    if (value === undefined) return undefined;
    const type = ir.resultType(op);
    const wide = IntegerAttr.get(ir.context, type, extend(value, widthOf(ir.typeOf(input))));
    return type === indexType || wide === IntegerAttr.get(ir.context, type, extend(value, NARROW)) ? wide : undefined;
  });
}

/** The first and last of a run of values, in signed or in unsigned order. */
interface Run {
  readonly order: 's' | 'u';
  readonly ends: readonly [bigint, bigint];
}

/** Where an extreme of something and the constant `c` lies. */
const EXTREMES = new Map<unknown, (c: bigint, width: number) => Run>([
  [index.MinS, (c, width) => ({ order: 's', ends: [minSigned(width), c] })],
  [index.MaxS, (c, width) => ({ order: 's', ends: [c, maxSigned(width)] })],
  [index.MinU, (c) => ({ order: 'u', ends: [0n, c] })],
  [index.MaxU, (c) => ({ order: 'u', ends: [c, -1n] })],
]);

/** The answer of `x predicate bound`, if it is the same for every x in `run`. */
function compareRun(predicate: CmpIPredicate, run: Run, bound: bigint, width: number): boolean | undefined {
  const [first, last] = run.ends;
  if (predicate === 'eq' || predicate === 'ne') {
    if (first === last) return compute.compareIntegers(predicate, first, bound);
    const isOutside = (order: Run['order']): boolean =>
      compareRun(`${order}lt`, run, bound, width) === true || compareRun(`${order}gt`, run, bound, width) === true;
    return isOutside('s') && isOutside('u') ? predicate === 'ne' : undefined;
  }
  // In the other order, a run that changes sign takes in both ends of the range.
  const wholeRange = predicate[0] === 's' ? [minSigned(width), maxSigned(width)] : [0n, -1n];
  const ends = predicate[0] === run.order || first < 0n === last < 0n ? run.ends : wholeRange;
  const [atFirst, atLast] = ends.map((end) => compute.compareIntegers(predicate, end, bound));
  return atFirst === atLast ? atFirst : undefined;
}

function onBothWidths(answer: (width: number) => boolean | undefined): FoldResult {
  const wide = answer(WIDE);
  return wide !== undefined && wide === answer(NARROW) ? boolAttr(wide) : undefined;
}

function foldCmp({ ir, pred, lhs, rhs }: ViewOf<typeof index.Cmp>, known: Known): FoldResult {
  if (lhs === rhs) return boolAttr(compute.compareIntegers(pred, 0n, 0n));
  const [value, bound] = [known.int(lhs), known.int(rhs)];
  if (bound === undefined) return undefined;
  if (value !== undefined) {
    return onBothWidths((width) => compute.compareIntegers(pred, asSigned(value, width), asSigned(bound, width)));
  }
  // max(x, 3) > 2  =>  true
  const producer = ir.definingOp(lhs);
  const runOf = producer && EXTREMES.get(ir.definition(producer));
  const limit = runOf && constantInt(ir, ir.operand(producer, 1));
  if (!runOf || limit === undefined) return undefined;
  return onBothWidths((width) => compareRun(pred, runOf(asSigned(limit, width), width), asSigned(bound, width), width));
}

export function indexFolds(): Fold[] {
  return [
    binaryFold(index.Add, compute.add, { neutral: 0n }),
    binaryFold(index.Sub, compute.subtract, { neutral: 0n }),
    binaryFold(index.Mul, compute.multiply, { neutral: 1n, absorbing: 0n }),
    binaryFold(index.DivS, compute.divideSigned),
    binaryFold(index.DivU, compute.divideUnsigned),
    binaryFold(index.CeilDivS, ceilDivide),
    binaryFold(index.CeilDivU, compute.ceilDivideUnsigned),
    binaryFold(index.FloorDivS, compute.floorDivideSigned),
    binaryFold(index.RemS, compute.remainderSigned),
    binaryFold(index.RemU, compute.remainderUnsigned),
    binaryFold(index.MaxS, compute.greaterSigned),
    binaryFold(index.MaxU, compute.greaterUnsigned),
    binaryFold(index.MinS, compute.lesserSigned),
    binaryFold(index.MinU, compute.lesserUnsigned),
    binaryFold(index.Shl, compute.shiftLeft),
    binaryFold(index.ShrS, compute.shiftRightSigned),
    binaryFold(index.ShrU, compute.shiftRightUnsigned),
    binaryFold(index.And, compute.and),
    binaryFold(index.Or, compute.or),
    binaryFold(index.XOr, compute.xor),
    castFold(index.CastS, asSigned),
    castFold(index.CastU, asUnsigned),
    fold(index.Cmp, foldCmp),
  ];
}
