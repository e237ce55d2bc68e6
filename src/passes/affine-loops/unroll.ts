import { For } from '../../dialects/affine/ops.ts';
import {
  type Application,
  canonicalizeInputs,
  concatenate,
  isAffine,
  simplifyTerms,
} from '../../dialects/affine/simplify/application.ts';
import { compose } from '../../dialects/affine/simplify/composition.ts';
import { add, mod, mul, subtract } from '../../ir/affine/arithmetic.ts';
import { affineDim } from '../../ir/affine/expr.ts';
import { Builder } from '../../ir/builder.ts';
import { Mapping } from '../../ir/clone.ts';
import type { Op } from '../../ir/handles.ts';
import { MAX_UNROLL_GROWTH, MAX_UNROLLED_OPS } from '../../ir/limits.ts';
import { fitsSigned } from '../../ir/numbers/integer.ts';
import { errorAt, opError } from '../../ir/op-errors.ts';
import { operandGroup } from '../../ir/ops/operand-range.ts';
import type { Store } from '../../ir/store/store.ts';
import { visit, type WalkStart, walk } from '../../ir/walk.ts';
import { definePass, option } from '../pass.ts';
import {
  bodyOf,
  buildApply,
  constantTripCount,
  type Loop,
  loopsIn,
  lowerBound,
  setBound,
  setStep,
  tripCounts,
} from './bounds.ts';
import { mayRunTooOften, spansAtLeast } from './guarantees.ts';
import { promoteSingleIteration } from './promotion.ts';

const FULLY = -1;

function countOps(ir: Store, start: WalkStart): number {
  let count = 0;
  walk(ir, start, () => void count++);
  return count;
}

function innermostLoops(ir: Store, root: Op): Loop[] {
  const loops: Loop[] = [];
  let lastEntered: Op | undefined;
  visit(ir, root, {
    beforeOperation(op) {
      if (For.is(ir, op)) lastEntered = op;
    },
    afterOperation(op) {
      if (op === lastEntered) loops.push(For.view(ir, op));
    },
  });
  return loops;
}

/** The index at which fewer than `factor` iterations are left:  lower + (count - count mod factor) * step */
function endOfWholeRounds(loop: Loop, counts: Application, factor: bigint): Application {
  const { ir, context, step } = loop;
  const [count] = counts.exprs;
  const span = { ...counts, exprs: [mul(subtract(count, mod(count, factor)), step)] };
  // As applies, the two parts are composed in the order that gives mlir-opt's spelling.
  const builder = new Builder(ir).at(loop.op);
  const parts = [buildApply(builder, lowerBound(loop)), buildApply(builder, span)];
  const sum = compose(ir, { exprs: [add(affineDim(context, 0), affineDim(context, 1))], dims: parts, symbols: [] });
  const end = canonicalizeInputs(ir, simplifyTerms(sum));
  for (const part of parts)
    if (!end.dims.includes(part) && !end.symbols.includes(part)) ir.eraseOp(ir.definingOp(part)!);
  return end;
}

/** Leaves the iterations from `end` on to a copy of the loop, which follows it. */
function splitOffRest(loop: Loop, end: Application): void {
  const { ir, op, results } = loop;
  // With a negative count, `end` lies below the lower bound, and may lie below the upper one too.
  const needsGuard = !spansAtLeast(loop, 1n - loop.step) && !mayRunTooOften(loop);
  const start = needsGuard ? canonicalizeInputs(ir, concatenate(end, lowerBound(loop))) : end;
  const rest = For.view(ir, new Builder(ir).after(op).clone(op));
  for (const [i, result] of results.entries()) ir.replaceAllUses(result, ir.result(rest.op, i));
  operandGroup(ir, rest.op, 'inits').assign(results);
  setBound(ir, rest.op, 'lower', start);
  promoteSingleIteration(rest);
  setBound(ir, op, 'upper', end);
}

/** Makes each iteration do the work of `factor`. */
function repeatBody(loop: Loop, factor: bigint): void {
  const { ir, context, step } = loop;
  const body = bodyOf(loop);
  const [index, ...carried] = ir.arguments(body);
  const ops = ir.ops(body);
  const terminator = ops.pop()!;
  const yielded = ir.operands(terminator);
  const builder = new Builder(ir).at(loop.op).before(terminator);
  let passedOn = yielded;
  for (let i = 1n; i < factor; i++) {
    const mapping = new Mapping();
    mapping.setAll(carried, passedOn);
    if (ir.hasUses(index)) {
      const exprs = [add(affineDim(context, 0), i * step)];
      mapping.set(index, buildApply(builder, { exprs, dims: [index], symbols: [] }));
    }
    for (const op of ops) builder.clone(op, mapping);
    passedOn = yielded.map((value) => mapping.get(value));
  }
  ir.setOperands(terminator, passedOn);
  setStep(loop, step * factor);
}

/** Unrolls the loops of one function where it can, within one limit on the ops that it makes. */
class Unroller {
  private readonly limit: number;
  private copied = 0n;

  constructor(ir: Store, root: Op) {
    this.limit = Math.max(MAX_UNROLLED_OPS, MAX_UNROLL_GROWTH * countOps(ir, root));
  }

  fully(loop: Loop): void {
    const count = constantTripCount(loop);
    if (count) this.by(loop, count);
  }

  upTo(loop: Loop, factor: bigint): void {
    const count = constantTripCount(loop) ?? factor;
    if (count > 0n) this.by(loop, count < factor ? count : factor);
  }

  /** With `leavesNoRest`, a loop that would need a second one for its last iterations is unrolled fully or not at all. */
  by(loop: Loop, factor: bigint, leavesNoRest = false): void {
    const { ir, step } = loop;
    const body = bodyOf(loop);
    if (factor === 1n) promoteSingleIteration(loop);
    if (factor === 1n || ir.firstOp(body) === ir.lastOp(body)) return;
    const counts = tripCounts(loop);
    if (!counts || !isAffine(counts) || !fitsSigned(step * factor, 64)) return;
    const isShort = (constantTripCount(loop) ?? factor) < factor;
    const hasRest = counts.exprs.some(({ knownDivisor }) => knownDivisor % factor !== 0n);
    if (isShort || (hasRest && (leavesNoRest || counts.exprs.length > 1))) {
      if (leavesNoRest && (isShort || counts.exprs.length === 1)) this.fully(loop);
      return;
    }
    this.copied += BigInt(countOps(ir, { block: body })) * factor;
    if (this.copied > this.limit) {
      throw opError(
        ir,
        loop.op,
        `is too large to unroll by ${factor}: the limit is ${this.limit} new ops in a function`,
      );
    }
    if (hasRest) splitOffRest(loop, endOfWholeRounds(loop, counts, factor));
    repeatBody(loop, factor);
    promoteSingleIteration(loop);
  }
}

export const affineLoopUnroll = definePass({
  name: 'affine-loop-unroll',
  summary: 'Unroll the innermost affine.for loops.',
  runsOn: 'function',
  options: {
    cleanupUnroll: option.bool(false, 'Unroll a loop fully, or else not at all, where the factor would leave a rest.'),
    unrollFactor: option.int(4, 'Copies of the body in each iteration; -1 for all of a known number.'),
    unrollFullThreshold: option.int(-1, 'With a factor of -1, unroll all loops that run at most this often.', {
      min: 0,
    }),
    unrollNumReps: option.int(1, 'How often to unroll the loops that are then innermost.', { min: 0 }),
    unrollUpToFactor: option.bool(false, 'Unroll fully a loop with fewer iterations than the factor.'),
  },
  run(root, { cleanupUnroll, unrollFactor, unrollFullThreshold, unrollNumReps, unrollUpToFactor }, { ir }) {
    if (unrollFactor < 1 && unrollFactor !== FULLY) {
      throw errorAt(ir, root, "Invalid option: 'unroll-factor' should be greater than 0 or equal to -1");
    }
    const unroller = new Unroller(ir, root);
    if (unrollFactor === FULLY && unrollFullThreshold >= 0) {
      const isShort = (loop: Loop): boolean => (constantTripCount(loop) ?? Infinity) <= unrollFullThreshold;
      for (const loop of loopsIn(ir, root).filter(isShort)) unroller.fully(loop);
      return;
    }
    const factor = BigInt(unrollFactor);
    for (let round = 0; round < unrollNumReps; round++) {
      const loops = innermostLoops(ir, root);
      const { opLimit } = ir;
      for (const loop of loops) {
        if (unrollFactor === FULLY) unroller.fully(loop);
        else if (unrollUpToFactor) unroller.upTo(loop, factor);
        else unroller.by(loop, factor, cleanupUnroll);
      }
      if (ir.opLimit === opLimit && !loops.some(({ op }) => ir.isErased(op))) break;
    }
  },
});
