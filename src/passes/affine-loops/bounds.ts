// The bounds of `affine.for` loops, and how often they run.
import { appliedMaps, reapplyMap } from '../../dialects/affine/applied-maps.ts';
import { Apply, For } from '../../dialects/affine/ops.ts';
import { type Application, applicationOf, inputsOf, mapOf } from '../../dialects/affine/simplify/application.ts';
import { difference } from '../../dialects/affine/simplify/composition.ts';
import { ceilDiv } from '../../ir/affine/arithmetic.ts';
import { affineConstant } from '../../ir/affine/expr.ts';
import { IntegerAttr } from '../../ir/attributes.ts';
import type { Builder } from '../../ir/builder.ts';
import type { Context } from '../../ir/context.ts';
import type { Block, Op, Value } from '../../ir/handles.ts';
import { tripCount } from '../../ir/interfaces/loops.ts';
import { fitsSigned } from '../../ir/numbers/integer.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import type { Store } from '../../ir/store/store.ts';
import { indexType } from '../../ir/types.ts';
import { walk } from '../../ir/walk.ts';

export type Loop = ViewOf<typeof For>;

/** Inner loops first. */
export function loopsIn(ir: Store, root: Op): Loop[] {
  const loops: Loop[] = [];
  walk(ir, root, (op) => void loops.push(For.view(ir, op)), { only: For });
  return loops;
}

export const bodyOf = ({ ir, region }: Loop): Block => ir.firstBlock(region)!;
export const lowerBound = (loop: Loop): Application => applicationOf(loop.lowerBoundMap, loop.lowerBoundOperands);
export const upperBound = (loop: Loop): Application => applicationOf(loop.upperBoundMap, loop.upperBoundOperands);

export function constantApplication(context: Context, values: readonly bigint[]): Application {
  return { exprs: values.map((value) => affineConstant(context, value)), dims: [], symbols: [] };
}

/** For `affine.parallel` too. */
export function setBound(ir: Store, op: Op, side: 'lower' | 'upper', { exprs, dims, symbols }: Application): void {
  reapplyMap(ir, appliedMaps(ir, op)[side === 'lower' ? 0 : 1], exprs, dims, symbols);
}

export function setStep({ ir, op, context }: Loop, step: bigint): void {
  ir.setProperty(op, 'step', IntegerAttr.get(context, indexType, step));
}

export function buildApply(builder: Builder, application: Application): Value {
  return builder.value(Apply, { map: mapOf(builder.context, application), mapOperands: inputsOf(application) });
}

/** Whether the loop has a step, and bounds whose distance fits an index as far as they show it. */
export function isCountable({ lowerBoundMap, upperBoundMap, step }: Loop): boolean {
  const lower = lowerBoundMap.singleConstant;
  const fits = upperBoundMap.results.every(
    (upper) => lower === undefined || upper.kind !== 'constant' || fitsSigned(upper.value - lower, 64),
  );
  return step > 0n && fits;
}

/** The loop runs as often as the least of these says, or never if that is negative. Needs a single lower bound. */
export function tripCounts(loop: Loop): Application | undefined {
  const { ir, op, context, step } = loop;
  if (!isCountable(loop) || loop.lowerBoundMap.results.length !== 1) return undefined;
  const constant = tripCount(ir, op);
  if (constant !== undefined) return constantApplication(context, [constant]);
  const spans = difference(ir, upperBound(loop), lowerBound(loop));
  return { ...spans, exprs: spans.exprs.map((span) => ceilDiv(span, step)) };
}

/** Also knows loops whose bounds vary but keep their distance. */
export function constantTripCount(loop: Loop): bigint | undefined {
  let least: bigint | undefined;
  for (const count of tripCounts(loop)?.exprs ?? []) {
    if (count.kind !== 'constant') return undefined;
    if (least === undefined || count.value < least) least = count.value;
  }
  return least !== undefined && least < 0n ? 0n : least;
}
