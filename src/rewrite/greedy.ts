import type { Op, Region } from '../ir/handles.ts';
import type { Store } from '../ir/store/store.ts';
import { walk } from '../ir/walk.ts';
import { ConstantPool } from './constant-pool.ts';
import { isTriviallyDead } from './dead-code.ts';
import { PartialFolds } from './dialect-rules.ts';
import { IN_PLACE, Known } from './fold.ts';
import { Folder } from './folder.ts';
import { Neighbourhoods } from './neighbourhoods.ts';
import { Outline } from './outline.ts';
import type { PatternSet } from './pattern.ts';
import type { RuleReach } from './reach.ts';
import { Rewriter } from './rewriter.ts';
import { eraseUnreachableBlocks, type RegionSimplification, simplifyRegions } from './simplify-regions.ts';
import { Worklist } from './worklist.ts';

export interface GreedyOptions {
  /** Sweeps over the IR: 10 by default, and -1 for no limit. */
  readonly maxIterations?: number;
  /** Pattern applications in one sweep: by default -1, for no limit. */
  readonly maxRewrites?: number;
  /** Whether a sweep starts from the first op, not the last. */
  readonly topDown?: boolean;
  /** By default 'aggressive'. */
  readonly regionSimplification?: RegionSimplification;
}

/** Rules can feed each other for ever, above all on cycles of uses. A sweep stops after this many changes for each op. */
const CHANGES_PER_OP = 200;
const SPARE_OPS = 500;
/** Stands in for "no limit" on sweeps, for the same reason. */
const MAX_SWEEPS = 1000;

const enum Outcome {
  Nothing,
  Folded,
  Rewritten,
}

/** They outlast a driver, since the inliner makes one for each function. */
const deadEndsByPatterns = new WeakMap<PatternSet, Neighbourhoods>();

/** Folds, applies patterns and erases dead ops, in mlir-opt's order. One driver can serve many roots in turn. */
export class GreedyDriver {
  private readonly worklist: Worklist;
  private readonly rewriter: Rewriter;
  private readonly folder: Folder;
  private readonly partialFolds: PatternSet;
  private readonly known: Known;
  private readonly deadEnds: Neighbourhoods | undefined;

  constructor(
    private readonly ir: Store,
    private readonly patterns: PatternSet,
    private readonly options: GreedyOptions = {},
    /** Only where all of `patterns` are the dialects' own. */
    private readonly reach?: RuleReach,
  ) {
    this.worklist = new Worklist(ir);
    this.rewriter = new Rewriter(ir, this.worklist);
    this.folder = ir.context.extension(Folder);
    this.partialFolds = ir.context.extension(PartialFolds);
    this.known = Known.in(ir);
    this.deadEnds = reach && deadEndsByPatterns.getOrInsertComputed(patterns, () => new Neighbourhoods());
  }

  /** Simplifies all inside `root`. Answers whether it came to rest within the limits. */
  simplify(root: Op): boolean {
    let hasConverged = true;
    for (const region of this.ir.regions(root)) hasConverged = this.simplifyRegion(region) && hasConverged;
    return hasConverged;
  }

  /**
   * Simplifies `ops`, which lie in `scope`, last first, and then whatever that touches and `admits` lets through.
   * It pools no constants and leaves regions as they are. Answers whether anything changed.
   */
  simplifyOps(ops: readonly Op[], scope: Region, admits?: (op: Op) => boolean): boolean {
    const { worklist } = this;
    worklist.scope = scope;
    worklist.admits = admits;
    worklist.forgetFailures();
    for (const op of ops) worklist.push(op);
    const hasChanged = this.drain();
    worklist.admits = undefined;
    return hasChanged;
  }

  private simplifyRegion(region: Region): boolean {
    const { ir } = this;
    const { maxRewrites = -1 } = this.options;
    if (maxRewrites >= 0 || !this.reach?.holdsIndependentOps(ir, region)) return this.sweep(region);
    // One function at a time stays in the cache, and gets no more sweeps than it needs itself.
    let hasConverged = true;
    for (const op of ir.ops(ir.firstBlock(region)!)) hasConverged = this.simplify(op) && hasConverged;
    return hasConverged;
  }

  private sweep(region: Region): boolean {
    const { ir, worklist, rewriter } = this;
    const { maxIterations = 10, regionSimplification = 'aggressive' } = this.options;
    worklist.scope = region;
    let outline: Outline | undefined;
    for (let left = maxIterations < 0 ? MAX_SWEEPS : maxIterations; left > 0; left--) {
      // An outline is left over where simplifying the regions found nothing to do.
      const wasSimple = outline !== undefined;
      if (!outline) worklist.forgetFailures();
      outline ??= new Outline(ir, region);
      const hasPooled = this.seed(region, outline);
      const hasPruned = eraseUnreachableBlocks(rewriter, outline);
      const hasRewritten = this.drain() || hasPruned;
      // Pooling leaves nothing dead, but may make two blocks alike.
      if (wasSimple && !hasRewritten && !(hasPooled && regionSimplification === 'aggressive')) return true;
      if (hasRewritten || hasPooled) outline = new Outline(ir, region);
      if (simplifyRegions(rewriter, region, outline, regionSimplification)) outline = undefined;
      worklist.clear();
      if (outline && !hasRewritten) return true;
    }
    return false;
  }

  /** Lists all ops, and pools the constants. Answers whether that moved or erased any. */
  private seed(region: Region, { ops }: Outline): boolean {
    const { ir, worklist } = this;
    const constants = new ConstantPool(this.rewriter);
    const stays = (op: Op): boolean => !ir.definition(op).isConstant || constants.adopt(op);
    if (this.options.topDown) {
      for (let i = 0; i < ops.length; i++) if (stays(ops[i])) worklist.push(ops[i]);
      worklist.reverse();
    } else walk(ir, { region }, (op) => void (stays(op) && worklist.pushWithAncestors(op)));
    return constants.hasChanged;
  }

  private drain(): boolean {
    const { ir, worklist, rewriter } = this;
    const { maxRewrites = -1 } = this.options;
    const maxChanges = (worklist.size + SPARE_OPS) * CHANGES_PER_OP;
    let changes = 0;
    let rewrites = 0;
    for (let op = worklist.pop(); op && rewrites !== maxRewrites && changes < maxChanges; op = worklist.pop()) {
      if (isTriviallyDead(ir, op)) rewriter.erase(op);
      else {
        const outcome = this.reach?.endsAtProducers(ir, op) ? this.tryUnlessFutile(op) : this.tryRules(op);
        if (outcome === Outcome.Nothing) continue;
        if (outcome === Outcome.Rewritten) rewrites++;
      }
      changes++;
    }
    worklist.clear();
    return changes > 0;
  }

  private tryUnlessFutile(op: Op): Outcome {
    const { worklist } = this;
    if (worklist.hasFailedAsItIs(op)) return Outcome.Nothing;
    const deadEnds = this.deadEnds!;
    const situation = deadEnds.situation(this.ir, op);
    const outcome = deadEnds.has(situation) ? Outcome.Nothing : this.tryRules(op);
    if (outcome === Outcome.Nothing) {
      deadEnds.mark(situation);
      worklist.noteFailure(op);
    }
    return outcome;
  }

  private tryRules(op: Op): Outcome {
    if (this.usesItself(op)) return Outcome.Nothing;
    if (this.fold(op)) return Outcome.Folded;
    return this.patterns.apply(op, this.rewriter) ? Outcome.Rewritten : Outcome.Nothing;
  }

  /** That only happens in a graph region, or in a loop that has just been cut off. No rule is written for it. */
  private usesItself(op: Op): boolean {
    const { ir } = this;
    for (let i = ir.operandCount(op) - 1; i >= 0; i--) if (ir.definingOp(ir.operand(op, i)) === op) return true;
    return false;
  }

  private fold(op: Op): boolean {
    const { ir, rewriter, folder } = this;
    if (ir.definition(op).isConstant) return false;
    const results = folder.fold(ir, op, this.known);
    if (!results) return this.partialFolds.apply(op, rewriter);
    if (results === IN_PLACE) return rewriter.modified(op);
    const values = folder.valuesFor(rewriter.at(op), op, results, (constant) => rewriter.erase(constant));
    return values !== undefined && rewriter.replace(op, values);
  }
}
