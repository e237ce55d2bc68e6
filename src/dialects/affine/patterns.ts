import { type AffineExpr, isConstantExpr } from '../../ir/affine/expr.ts';
import { Flattener, type LinearForm } from '../../ir/affine/flatten.ts';
import type { AffineMapAttr } from '../../ir/affine/map.ts';
import { MAX_COMPOSED_SIZE } from '../../ir/limits.ts';
import type { OpDefinition, ViewOf } from '../../ir/op-definition.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import type { DialectRules } from '../../rewrite/dialect-rules.ts';
import { pattern } from '../../rewrite/pattern.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { sameItems } from '../shared/shapes.ts';
import { Apply, If, Load, Max, Min, Prefetch, Store, VectorLoad, VectorStore } from './ops.ts';
import {
  type Application,
  applicationOf,
  canonicalizeInputs,
  concatenate,
  inputFor,
  inputsOf,
  isAffine,
  mapOf,
  sameApplication,
} from './simplify/application.ts';
import { composeAndTidy } from './simplify/composition.ts';
import { simplifyDivisions } from './simplify/ranges.ts';
import { Purpose, SettledMaps } from './simplify/settled.ts';

/** An op with one map, whose inputs are its last operands. */
type MapUser = OpView & { readonly map: AffineMapAttr };
type Extreme = ViewOf<typeof Min>;

function replaceMap({ ir, op, map }: MapUser, application: Application, rewriter: Rewriter): boolean {
  const { context } = ir;
  const operands = ir.operands(op, 0, ir.operandCount(op) - map.inputCount).concat(inputsOf(application));
  const properties = ir.properties(op).with(context, 'map', mapOf(context, application));
  const changed = ir.createOp(ir.definition(op), ir.location(op), operands, ir.resultTypes(op), properties);
  return rewriter.replace(op, ir.results(rewriter.insert(changed)));
}

function replaceResults(extreme: Extreme, exprs: readonly AffineExpr[], rewriter: Rewriter): boolean {
  const { map, operands } = extreme;
  return !sameItems(exprs, map.results) && replaceMap(extreme, { ...applicationOf(map, operands), exprs }, rewriter);
}

/** f(apply g(x))  =>  (f . g)(x), with tidy inputs, like terms collected and settled divisions removed. */
function simplifyMap(user: MapUser, rewriter: Rewriter): boolean {
  const { ir, op, map } = user;
  const start = ir.operandCount(op) - map.inputCount;
  const settled = ir.context.extension(SettledMaps);
  if (settled.isSettled(ir, op, map, start, Purpose.Results)) return false;
  const before = applicationOf(map, ir.operands(op, start));
  const after = simplifyDivisions(ir, composeAndTidy(ir, before));
  if (!sameApplication(before, after)) return isAffine(after) && replaceMap(user, after, rewriter);
  settled.settle(ir, op, map, start, Purpose.Results);
  return false;
}

/** min(x)  =>  apply x */
function singleResultToApply({ ir, op, map, operands }: Extreme, rewriter: Rewriter): boolean {
  if (map.results.length !== 1) return false;
  // An apply takes no dimension in the place of a symbol.
  if (!isAffine(canonicalizeInputs(ir, applicationOf(map, operands)))) return false;
  return rewriter.replace(op, rewriter.value(Apply, { map, mapOperands: operands }));
}

/** min(x, y, x)  =>  min(x, y) */
function dropRepeatedResults(extreme: Extreme, rewriter: Rewriter): boolean {
  return replaceResults(extreme, [...new Set(extreme.map.results)], rewriter);
}

/** min(min(x, y), z)  =>  min(z, x, y) */
function mergeNested(extreme: Extreme, rewriter: Rewriter): boolean {
  const { ir, op, map, operands } = extreme;
  const definition = ir.definition(op) as typeof Min;
  const outer = applicationOf(map, operands);
  const producers = outer.exprs.map((expr) =>
    expr.kind === 'dim' || expr.kind === 'symbol' ? definition.defining(ir, inputFor(outer, expr)) : undefined,
  );
  if (!producers.some((producer) => producer)) return false;
  let merged: Application = { ...outer, exprs: outer.exprs.filter((_, i) => !producers[i]) };
  for (const producer of producers) {
    if (producer) merged = concatenate(merged, applicationOf(producer.map, producer.operands));
    if (merged.exprs.length > MAX_COMPOSED_SIZE) return false;
  }
  return replaceMap(extreme, merged, rewriter);
}

/** By the coefficient of the first input in which they differ, and then by the constant. */
function compareForms(a: LinearForm, b: LinearForm): number {
  for (let i = 0; i < a.terms.length || i < b.terms.length; i++) {
    const columnA = a.terms.at(i)?.column ?? Infinity;
    const columnB = b.terms.at(i)?.column ?? Infinity;
    const gap = (columnA <= columnB ? a.terms[i].coefficient : 0n) - (columnB <= columnA ? b.terms[i].coefficient : 0n);
    if (gap !== 0n) return Number(gap);
  }
  return Number(a.constant - b.constant);
}

/** min(s0 + 1, 4, s0)  =>  min(4, s0, s0 + 1), where all results are linear, so that equal ops are spelled alike. */
function sortResults(extreme: Extreme, rewriter: Rewriter): boolean {
  const { context, map } = extreme;
  const flattener = new Flattener(context, map.dimCount, map.symbolCount);
  const results: { expr: AffineExpr; form: LinearForm }[] = [];
  for (const expr of map.results) {
    const form = flattener.flatten(expr);
    if (!form || flattener.hasLocals) return false;
    results.push({ expr, form });
  }
  const sorted = results.sort((a, b) => compareForms(a.form, b.form)).map(({ expr }) => expr);
  return replaceResults(extreme, sorted, rewriter);
}

/** if c { x } else {}  =>  if c { x } */
function dropEmptyElse({ ir, op, elseRegion }: ViewOf<typeof If>, rewriter: Rewriter): boolean {
  const block = ir.firstBlock(elseRegion);
  if (!block || ir.firstOp(block) !== ir.lastOp(block) || ir.resultCount(op) > 0) return false;
  rewriter.eraseBlocks([block]);
  return rewriter.modified(op);
}

/** if (0 == 0) { x } else { y }  =>  x,  if (1 == 0) { x } else { y }  =>  y */
function inlineKnownBranch(branch: ViewOf<typeof If>, rewriter: Rewriter): boolean {
  const { ir, op, condition } = branch;
  const { constraints, isEquality } = condition;
  const isTrue = constraints.length === 1 && isEquality[0] && isConstantExpr(constraints[0], 0n);
  if (!isTrue && !condition.isCanonicalEmpty) return false;
  const region = isTrue ? branch.thenRegion : branch.elseRegion;
  if (ir.firstBlock(region)) return rewriter.replaceWithRegion(op, region);
  return ir.resultCount(op) === 0 && rewriter.erase(op);
}

export function affinePatterns(): DialectRules['patterns'] {
  const extremes = [Min, Max];
  const mapUsers: OpDefinition<MapUser>[] = [Apply, Load, Store, VectorLoad, VectorStore, Prefetch, Min, Max];
  return {
    CanonicalizeSingleResultAffineMinMaxOp: extremes.map((root) => pattern(root, singleResultToApply)),
    DeduplicateAffineMinMaxExpressions: extremes.map((root) => pattern(root, dropRepeatedResults)),
    MergeAffineMinMaxOp: extremes.map((root) => pattern(root, mergeNested)),
    SimplifyAffineOp: mapUsers.map((root) => pattern(root, simplifyMap)),
    CanonicalizeAffineMinMaxOpExprAndTermOrder: extremes.map((root) => pattern(root, sortResults)),
    SimplifyDeadElse: pattern(If, dropEmptyElse),
    AlwaysTrueOrFalseIf: pattern(If, inlineKnownBranch),
  };
}
