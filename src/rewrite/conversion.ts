import type { Op, Value } from '../ir/handles.ts';
import { errorAt } from '../ir/op-errors.ts';
import type { OpView } from '../ir/ops/spec.ts';
import { PagedTable } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import { walk } from '../ir/walk.ts';
import { PartialFolds } from './dialect-rules.ts';
import { IN_PLACE, Known } from './fold.ts';
import { Folder } from './folder.ts';
import type { PatternSet } from './pattern.ts';
import { Rewriter } from './rewriter.ts';

function failure(ir: Store, op: Op): Error {
  return errorAt(ir, op, `failed to legalize operation '${ir.name(op)}' that was explicitly marked illegal`);
}

/** Leaves replaced ops and their uses as they are until `commit`, so that folds see the operands of the input. */
class DeferringRewriter extends Rewriter {
  private readonly replaced: Op[] = [];
  private readonly replacements = new PagedTable<Value, Value>();

  override replace(op: Op, by: Value | readonly Value[] | OpView): true {
    const { ir } = this;
    if (ir.resultCount(op) === 0) return this.erase(op);
    if (typeof by === 'number') this.record(op, 0, by);
    else for (const [i, value] of ('op' in by ? ir.results(by.op) : by).entries()) this.record(op, i, value);
    for (let i = 0; i < ir.regionCount(op); i++) this.eraseBlocks(ir.blocks(ir.region(op, i)));
    this.replaced.push(op);
    return true;
  }

  commit(): void {
    const { ir } = this;
    for (const op of this.replaced) {
      for (let i = 0; i < ir.resultCount(op); i++) ir.replaceAllUses(ir.result(op, i), this.resolve(ir.result(op, i)));
    }
    for (const op of this.replaced) ir.eraseOp(op);
  }

  private record(op: Op, index: number, value: Value): void {
    const result = this.ir.result(op, index);
    // In a cycle of uses, an op can come down to its own result.
    if (this.resolve(value) === result) throw failure(this.ir, op);
    this.replacements.set(result, value);
  }

  private resolve(value: Value): Value {
    const { replacements } = this;
    let last = value;
    for (let next = replacements.get(last); next; next = replacements.get(last)) last = next;
    for (let at = value; at !== last;) {
      const next = replacements.get(at) as Value;
      if (next !== last) replacements.set(at, last);
      at = next;
    }
    return last;
  }
}

/** What a conversion is to leave behind. */
export interface ConversionTarget {
  /** The ops that must go. By default those of the kinds that have a pattern. */
  isIllegal?(op: Op): boolean;
  /** The dialects whose other ops stay as they are, by default all. The rest are folded where they can be. */
  readonly legalDialects?: readonly string[];
}

/**
 * Gets rid of every illegal op inside `root`, outer ops first: by folding it or else with a pattern, whose own illegal
 * ops go next. Throws if one is left. A pattern that declines must not have changed anything.
 */
export function applyConversion(ir: Store, root: Op, patterns: PatternSet, target: ConversionTarget = {}): void {
  const { isIllegal = (op) => patterns.covers(ir, op), legalDialects } = target;
  const rewriter = new DeferringRewriter(ir);
  const folder = ir.context.extension(Folder);
  const partialFolds = ir.context.extension(PartialFolds);
  const known = Known.in(ir);
  const erase = (constant: Op): true => rewriter.erase(constant);
  const isInLegalDialect = (op: Op): boolean => legalDialects?.includes(ir.definition(op).dialectName) ?? true;

  /** A fold counts only if the constants that it needs are legal. */
  const foldAway = (op: Op): boolean => {
    if (ir.definition(op).isConstant) return false;
    while (partialFolds.apply(op, rewriter));
    let results = folder.fold(ir, op, known);
    while (results === IN_PLACE) results = folder.fold(ir, op, known);
    const values = results && folder.valuesFor(rewriter.at(op), op, results, erase);
    if (!values) return false;
    const constants = values.filter((value, i) => value !== results![i]).map((value) => ir.definingOp(value)!);
    if (constants.every(isInLegalDialect)) return rewriter.replace(op, values);
    constants.forEach(erase);
    return false;
  };

  const legalize = (op: Op): void => {
    if (ir.isErased(op) || foldAway(op) || !isIllegal(op)) return;
    const firstNew = ir.opLimit;
    if (!patterns.apply(op, rewriter)) throw failure(ir, op);
    for (let made = firstNew as Op, end = ir.opLimit; made < end; made++) {
      if (!ir.isErased(made) && isIllegal(made)) legalize(made);
    }
  };

  const candidates: Op[] = [];
  const collect = (op: Op): void => {
    if (op !== root && (isIllegal(op) || !isInLegalDialect(op))) candidates.push(op);
  };
  walk(ir, root, collect, { order: 'pre' });
  for (const op of candidates) legalize(op);
  rewriter.commit();
}
