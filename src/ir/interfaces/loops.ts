// Ops that run regions over and over.
import type { Op, Region, Value } from '../handles.ts';
import type { Complaint } from '../ops/hooks.ts';
import type { OperandRange } from '../ops/operand-range.ts';
import type { Store } from '../store/store.ts';
import type { Trait } from '../traits.ts';

/** A bound or a step: a value, or a constant that the op holds itself. */
export type LoopBound = Value | bigint;

/** The values of one induction variable: from `lower` up to, and not including, `upper`. */
export interface LoopRange {
  readonly lower: LoopBound;
  readonly upper: LoopBound;
  readonly step: LoopBound;
}

/** The `loop` hooks of an op with the `LoopLike` trait. Each may be left out. */
export interface LoopHooks<V> {
  /** The regions that repeat. By default all. */
  regions?(op: V): readonly Region[];
  inductionVariables?(op: V): readonly Value[];
  /** One for each induction variable, where the op can say them so simply. */
  ranges?(op: V): readonly LoopRange[] | undefined;
  /** How often the body runs, where that is sure. */
  tripCount?(op: V): bigint | undefined;

  // The values carried from one iteration to the next. These four lists run in parallel.
  inits?(op: V): OperandRange;
  iterArguments?(op: V): readonly Value[];
  /** Absent where no terminator plainly passes the values on. */
  yielded?(op: V): OperandRange | undefined;
  /** Left out where the results are not the last carried values. */
  results?(op: V): readonly Value[];
}

/** A loop as it is at the time of `asLoop`. */
export interface Loop {
  readonly regions: readonly Region[];
  readonly inductionVariables: readonly Value[];
  readonly ranges: readonly LoopRange[] | undefined;
  readonly inits: OperandRange | undefined;
  readonly iterArguments: readonly Value[];
  readonly yielded: OperandRange | undefined;
  readonly results: readonly Value[] | undefined;
}

export function isLoop(ir: Store, op: Op): boolean {
  return ir.definition(op).hooks.loop !== undefined;
}

export function asLoop(ir: Store, op: Op): Loop | undefined {
  const definition = ir.definition(op);
  const { loop } = definition.hooks;
  if (!loop) return undefined;
  const view = definition.view(ir, op);
  return {
    regions: loop.regions?.(view) ?? ir.regions(op),
    inductionVariables: loop.inductionVariables?.(view) ?? [],
    ranges: loop.ranges?.(view),
    inits: loop.inits?.(view),
    iterArguments: loop.iterArguments?.(view) ?? [],
    yielded: loop.yielded?.(view),
    results: loop.results?.(view),
  };
}

/** How often the body of a loop runs, where that is sure. */
export function tripCount(ir: Store, op: Op): bigint | undefined {
  const definition = ir.definition(op);
  return definition.hooks.loop?.tripCount?.(definition.view(ir, op));
}

function differentTypes(ir: Store, i: number, nameA: string, a: Value, nameB: string, b: Value): string | undefined {
  if (ir.typeOf(a) === ir.typeOf(b)) return undefined;
  return `${i}-th ${nameA} and ${i}-th ${nameB} have different type: '${ir.typeOf(a)}' != '${ir.typeOf(b)}'`;
}

function verifyCarriedValues(ir: Store, op: Op): Complaint {
  const definition = ir.definition(op);
  const loop = definition.hooks.loop!;
  const view = definition.view(ir, op);
  const inits = loop.inits?.(view);
  const carried = loop.iterArguments?.(view) ?? [];
  const yielded = loop.yielded?.(view);
  const results = loop.results?.(view);
  const count = carried.length;
  if ((inits?.length ?? 0) !== count) {
    return `different number of inits and region iter_args: ${inits?.length ?? 0} != ${count}`;
  }
  if (yielded?.length && yielded.length !== count) {
    return `different number of region iter_args and yielded values: ${count} != ${yielded.length}`;
  }
  if (results && results.length !== count) {
    return `different number of loop results and region iter_args: ${results.length} != ${count}`;
  }
  let problem: string | undefined;
  for (let i = 0; i < count; i++) {
    problem ??= differentTypes(ir, i, 'init', inits!.at(i), 'region iter_arg', carried[i]);
    if (yielded?.length)
      problem ??= differentTypes(ir, i, 'region iter_arg', carried[i], 'yielded value', yielded.at(i));
  }
  for (let i = 0; results && i < count; i++) {
    problem ??= differentTypes(ir, i, 'region iter_arg', carried[i], 'loop result', results[i]);
  }
  return problem;
}

/** An op with `loop` hooks, whose carried values are checked against each other. */
export const LoopLike: Trait = { name: 'LoopLike', verifiesByShape: true, verifyRegionTypes: verifyCarriedValues };
