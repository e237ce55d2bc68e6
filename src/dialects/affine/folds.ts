import type { AffineExpr } from '../../ir/affine/expr.ts';
import { affineConstant, Feature } from '../../ir/affine/expr.ts';
import type { AffineMapAttr } from '../../ir/affine/map.ts';
import { evaluateExpr } from '../../ir/affine/substitute.ts';
import { inputPosition } from '../../ir/affine/traversal.ts';
import { IntegerAttr } from '../../ir/attributes.ts';
import type { Context } from '../../ir/context.ts';
import type { Attribute } from '../../ir/element.ts';
import { DenseAttr } from '../../ir/elements/dense.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { tripCount } from '../../ir/interfaces/loops.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import type { Store } from '../../ir/store/store.ts';
import { SymbolTables } from '../../ir/symbols.ts';
import { indexType } from '../../ir/types.ts';
import { type Fold, type FoldResult, fold, IN_PLACE, type Known } from '../../rewrite/fold.ts';
import { foldCastOperands } from '../memref/folds.ts';
import * as memref from '../memref/ops.ts';
import { sameItems } from '../shared/shapes.ts';
import { poisonAttr } from '../ub/poison.ts';
import { appliedMaps, reapplyMap } from './applied-maps.ts';
import * as affine from './ops.ts';
import {
  type Application,
  applicationOf,
  canonicalizeInputs,
  inputsOf,
  isAffine,
  sameApplication,
  withExprs,
} from './simplify/application.ts';
import { compose, composeAndTidy, composeIfFed } from './simplify/composition.ts';
import { pruneExtreme } from './simplify/ranges.ts';
import { Purpose, SettledMaps } from './simplify/settled.ts';

type Extreme = 'min' | 'max';

export const indexAttr = (context: Context, value: bigint): Attribute => IntegerAttr.get(context, indexType, value);

/** The value of each expression that needs no input but known constants. */
function evaluate(
  exprs: readonly AffineExpr[],
  dimCount: number,
  inputs: readonly Value[],
  known: Known,
): (bigint | undefined)[] {
  if (inputs.length > 0 && !inputs.some((input) => known.constant(input))) {
    return exprs.map((expr) => (expr.kind === 'constant' ? expr.value : undefined));
  }
  const constants = inputs.map((input) => known.int(input));
  return exprs.map((expr) => evaluateExpr(expr, dimCount, constants));
}

function extremeOf(values: readonly (bigint | undefined)[], extreme: Extreme): bigint | undefined {
  if (values.includes(undefined)) return undefined;
  return (values as bigint[]).reduce((best, value) => (value < best === (extreme === 'min') ? value : best));
}

/** The inputs of `map` are the operands from `start` on. */
function knowsAnInput(ir: Store, op: Op, { inputCount }: AffineMapAttr, start: number, known: Known): boolean {
  for (let i = start; i < start + inputCount; i++) if (known.constant(ir.operand(op, i))) return true;
  return false;
}

function foldApply({ ir, op, map }: ViewOf<typeof affine.Apply>, known: Known): FoldResult {
  const expr = map.results[0];
  if (expr.kind === 'dim' || expr.kind === 'symbol') return ir.operand(op, inputPosition(expr, map.dimCount));
  const isClosed = expr.kind === 'constant' || map.inputCount === 0;
  if (!isClosed && !expr.has(Feature.DoubtfulDivisor) && !knowsAnInput(ir, op, map, 0, known)) return undefined;
  let poison: Attribute | undefined;
  const constants = ir.operands(op).map((input) => known.int(input));
  const value = evaluateExpr(expr, map.dimCount, constants, () => {
    poison = poisonAttr;
  });
  return value === undefined ? poison : indexAttr(ir.context, value);
}

function foldExtreme({ ir, op, map, operands }: ViewOf<typeof affine.Min>, known: Known, extreme: Extreme): FoldResult {
  const { context } = ir;
  const values = evaluate(map.results, map.dimCount, operands, known);
  const constant = extremeOf(values, extreme);
  if (constant !== undefined) return indexAttr(context, constant);
  // min(d0)  =>  d0. As in mlir-opt, that is a fold only beside one symbol, and else left to the patterns.
  const [first] = map.results;
  if (map.symbolCount === 1 && map.results.length === 1 && first.kind === 'dim' && first.position === 0)
    return operands[0];
  const results = values.map((value, i) => (value === undefined ? map.results[i] : affineConstant(context, value)));
  if (sameItems(results, map.results)) return undefined;
  ir.setProperty(op, 'map', map.withResults(context, results));
  return IN_PLACE;
}

/** Gives map number `index` of `op` the form `after`, and answers whether that is a change. */
function updateMap(ir: Store, op: Op, index: number, before: Application, after: Application): boolean {
  if (sameApplication(before, after) || !isAffine(after)) return false;
  reapplyMap(ir, appliedMaps(ir, op)[index], after.exprs, after.dims, after.symbols);
  return true;
}

function simplifyBound(ir: Store, bound: Application, known: Known, extreme: Extreme): Application {
  const constant = extremeOf(evaluate(bound.exprs, bound.dims.length, inputsOf(bound), known), extreme);
  if (constant !== undefined) return { exprs: [affineConstant(ir.context, constant)], dims: [], symbols: [] };
  const simplified =
    extreme === 'max'
      ? pruneExtreme(ir, composeAndTidy(ir, bound), extreme)
      : composeAndTidy(ir, pruneExtreme(ir, bound, extreme));
  return withExprs(
    simplified,
    simplified.exprs.filter((expr, i, all) => expr !== all[i - 1]),
  );
}

/** What a loop gives whose body only yields, if that does not depend on how often it runs, or it runs once. */
function resultsOfEmptyLoop(loop: ViewOf<typeof affine.For>): Value[] | undefined {
  const { ir, op } = loop;
  const body = ir.firstBlock(loop.region)!;
  const terminator = ir.lastOp(body)!;
  if (ir.firstOp(body) !== terminator) return undefined;
  const count = tripCount(ir, op);
  const { inits } = loop;
  const results: Value[] = [];
  for (const [i, value] of ir.operands(terminator).entries()) {
    const isArgument = ir.definingBlock(value) === body;
    const source = ir.valueIndex(value) - 1;
    if (isArgument ? source < 0 || (source !== i && count !== 1n) : count === undefined) return undefined;
    results.push(isArgument ? inits[source] : value);
  }
  return results;
}

function foldBound({ ir, op }: OpView, map: AffineMapAttr, start: number, known: Known, extreme: Extreme): boolean {
  if (map.inputCount === 0 && map.singleConstant !== undefined) return false;
  const settled = ir.context.extension(SettledMaps);
  const purpose = extreme === 'max' ? Purpose.LowerBound : Purpose.UpperBound;
  // Constant propagation may know more of the inputs than the IR shows.
  const isPlain = !knowsAnInput(ir, op, map, start, known);
  if (isPlain && settled.isSettled(ir, op, map, start, purpose)) return false;
  const bound = applicationOf(map, ir.operands(op, start, start + map.inputCount));
  if (updateMap(ir, op, extreme === 'max' ? 0 : 1, bound, simplifyBound(ir, bound, known, extreme))) return true;
  if (isPlain) settled.settle(ir, op, map, start, purpose);
  return false;
}

function foldFor(loop: ViewOf<typeof affine.For>, known: Known): FoldResult {
  const { ir, op } = loop;
  let hasChanged = foldBound(loop, loop.lowerBoundMap, 0, known, 'max');
  hasChanged = foldBound(loop, loop.upperBoundMap, loop.lowerBoundMap.inputCount, known, 'min') || hasChanged;
  // A loop that never runs gives its initial values.
  const results = ir.resultCount(op) > 0 && (tripCount(ir, op) === 0n ? loop.inits : resultsOfEmptyLoop(loop));
  return results || (hasChanged ? IN_PLACE : undefined);
}

function foldCondition({ ir, op, condition }: ViewOf<typeof affine.If>): FoldResult {
  const settled = ir.context.extension(SettledMaps);
  if (settled.isSettled(ir, op, condition, 0, Purpose.Condition)) return undefined;
  const before = applicationOf(condition, ir.operands(op));
  if (updateMap(ir, op, 0, before, canonicalizeInputs(ir, composeIfFed(ir, before)))) return IN_PLACE;
  settled.settle(ir, op, condition, 0, Purpose.Condition);
  return undefined;
}

function foldParallel({ ir, op }: OpView): FoldResult {
  const bounds = appliedMaps(ir, op).map(({ structure, operands }) => applicationOf(structure, operands.values()));
  const changes = bounds.map((before, i) => updateMap(ir, op, i, before, compose(ir, before)));
  return changes.includes(true) ? IN_PLACE : undefined;
}

/** Indexing the symbols anew for each load would be quadratic. */
const symbolsByStore = new WeakMap<Store, SymbolTables>();

function globalNamed(ir: Store, from: Op, name: string): ViewOf<typeof memref.Global> | undefined {
  const remembered = symbolsByStore.get(ir)?.lookUpFrom(from, name);
  if (remembered && !ir.isErased(remembered)) {
    const global = memref.Global.match(ir, remembered);
    if (global?.sym_name === name) return global;
  }
  const symbols = new SymbolTables(ir);
  symbolsByStore.set(ir, symbols);
  return memref.Global.match(ir, symbols.lookUpFrom(from, name));
}

/** The element of a constant global that a load reads, if all are equal or the subscripts are constants. */
function constantElement(ir: Store, buffer: Value, { results }: AffineMapAttr): Attribute | undefined {
  const source = memref.GetGlobal.defining(ir, buffer);
  const global = source && globalNamed(ir, source.op, source.name);
  const elements = global?.constant && global.initial_value;
  if (!(elements instanceof DenseAttr)) return undefined;
  if (elements.isSplat) return elements.splatAttribute(ir.context);
  let offset = 0n;
  for (const [i, subscript] of results.entries()) {
    const size = elements.type.shape![i];
    if (subscript.kind !== 'constant' || subscript.value < 0n || subscript.value >= size) return undefined;
    offset = offset * size + subscript.value;
  }
  return elements.attributeAt(ir.context, Number(offset));
}

export function affineFolds(): Fold[] {
  return [
    fold(affine.Apply, foldApply),
    fold(affine.Min, (op, known) => foldExtreme(op, known, 'min')),
    fold(affine.Max, (op, known) => foldExtreme(op, known, 'max')),
    fold(affine.For, foldFor),
    fold(affine.If, foldCondition),
    fold(affine.Parallel, foldParallel),
    fold(affine.Load, (load) => foldCastOperands(load) ?? constantElement(load.ir, load.memref, load.map)),
    fold(affine.Store, (store) => foldCastOperands(store, 1)),
    fold(affine.Prefetch, (prefetch) => foldCastOperands(prefetch)),
    fold(affine.DmaStart, (dma) => foldCastOperands(dma)),
    fold(affine.DmaWait, (dma) => foldCastOperands(dma)),
  ];
}
