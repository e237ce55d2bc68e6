import { CallGraph, type CallGraphNode } from '../../analysis/call-graph.ts';
import type { Op } from '../../ir/handles.ts';
import { INLINED_OPS_PER_OP, MAX_CALLEE_GROWTH, MAX_INLINED_NESTING, SPARE_INLINED_OPS } from '../../ir/limits.ts';
import { definitionNamed } from '../../ir/op-definition.ts';
import type { Store } from '../../ir/store/store.ts';
import { IsolatedFromAbove } from '../../ir/traits.ts';
import type { PassRun } from '../pass.ts';
import { type CallSite, findCallSites } from './call-sites.ts';
import { BodyFacts, isLegalToInline } from './legality.ts';
import { CallStacks } from './locations.ts';
import { instantiate, splice } from './splice.ts';
import { UseCounts } from './use-counts.ts';

export interface InlinerOptions {
  /** Rounds of simplifying and inlining for each group of mutually recursive callables. At least one runs. */
  readonly maxIterations: number;
  /** The greatest size of a callee, in percent of its caller's. */
  readonly threshold: number;
  /** What simplifies the callable. Empty for nothing. */
  pipelineFor(callable: Op): string;
}

function nestingOf(ir: Store, op: Op): number {
  let depth = 0;
  for (let at = ir.parentOp(op); at; at = ir.parentOp(at)) depth++;
  return depth;
}

/** Goes up the call graph, so that a callee is simplified and has its own calls inlined before it is copied. */
export class Inliner {
  private readonly ir: Store;
  private readonly graph: CallGraph;
  private readonly counts: UseCounts;
  private readonly stacks: CallStacks;
  private readonly facts = new Map<CallGraphNode, BodyFacts>();
  private readonly dead = new Set<CallGraphNode>();
  /** The callables that have not changed since `canonicalize` ran on them. */
  private readonly canonical = new Set<CallGraphNode>();
  private readonly limit: number;
  private readonly maxCalleeSize: number;
  private inlinedOps = 0;
  private hasStopped = false;

  constructor(
    private readonly pass: PassRun,
    root: Op,
    private readonly options: InlinerOptions,
  ) {
    this.ir = pass.ir;
    this.graph = pass.analysis(CallGraph);
    this.counts = new UseCounts(this.ir, root, this.graph);
    this.stacks = new CallStacks(this.ir);
    this.limit = SPARE_INLINED_OPS + INLINED_OPS_PER_OP * this.ir.opLimit;
    this.maxCalleeSize = MAX_CALLEE_GROWTH + this.ir.opLimit;
  }

  run(): void {
    const { ir, dead } = this;
    for (const component of this.graph.components()) {
      let rounds = 0;
      do for (const node of component) this.simplify(node);
      while (this.inlineRound(component) && ++rounds < this.options.maxIterations);
    }
    for (const { op } of dead) if (!ir.isErased(op)) ir.eraseOp(op);
  }

  private isGone(node: CallGraphNode): boolean {
    return this.dead.has(node) || this.ir.isErased(node.op);
  }

  /** A pipeline on a callable that holds others could erase them under the graph's feet. */
  private simplify(node: CallGraphNode): void {
    const { op } = node;
    if (this.isGone(node) || this.canonical.has(node) || node.children.length > 0) return;
    const pipeline = this.ir.definition(op).has(IsolatedFromAbove) && this.options.pipelineFor(op);
    if (!pipeline) return;
    const isDefault = pipeline === 'canonicalize';
    this.counts.adjust(op, -1);
    this.pass.runPipeline(pipeline, op, isDefault);
    this.counts.adjust(op, 1);
    this.facts.delete(node);
    if (isDefault) this.canonical.add(node);
  }

  /** Answers whether any call was inlined. */
  private inlineRound(component: readonly CallGraphNode[]): boolean {
    const pending: { caller: CallGraphNode; site: CallSite }[] = [];
    for (const caller of component) {
      if (this.isGone(caller)) continue;
      if (this.counts.of(caller) === 0) this.dead.add(caller);
      else for (const site of findCallSites(this.ir, this.graph, caller.body)) pending.push({ caller, site });
    }
    let hasInlined = false;
    for (const { caller, site } of pending) {
      if (!this.shouldInline(caller, site)) continue;
      hasInlined = true;
      for (const inner of this.inline(caller, site)) pending.push({ caller, site: inner });
    }
    return hasInlined;
  }

  private factsOf(node: CallGraphNode): BodyFacts {
    return this.facts.getOrInsertComputed(node, () => new BodyFacts(this.ir, node));
  }

  private shouldInline(caller: CallGraphNode, site: CallSite): boolean {
    const { ir, limit, maxCalleeSize } = this;
    const { call, callee } = site;
    if (this.hasStopped || this.isGone(caller) || this.isGone(callee)) return false;
    if (callee.callees.has(callee) || callee.callees.has(caller)) return false;
    let chain = 0;
    for (let outer = site.origin; outer; outer = outer.origin, chain++) if (outer.callee === callee) return false;

    const facts = this.factsOf(callee);
    const { threshold } = this.options;
    if (threshold === 0) return false;
    if (threshold < Infinity && Math.floor((facts.size * 100) / this.factsOf(caller).size) > threshold) return false;
    if (facts.depth > 0 && nestingOf(ir, call) + facts.depth > MAX_INLINED_NESTING) return false;
    if (!isLegalToInline(ir, site, facts)) return false;

    // Looking down a long chain of recursive calls is work too.
    this.inlinedOps += facts.size + chain;
    if (this.inlinedOps <= limit && facts.size <= maxCalleeSize) return true;
    this.hasStopped = true;
    const what = this.inlinedOps > limit ? `${limit} inlined operations` : `${maxCalleeSize} operations in a callee`;
    this.pass.warning(call, `inlining stops here, as it would pass the limit of ${what}`);
    return false;
  }

  /** Gives the calls that came with the body. */
  private inline(caller: CallGraphNode, site: CallSite): CallSite[] {
    const { ir, counts } = this;
    const { call, callee } = site;
    const { isStraight } = this.factsOf(callee);
    const isLastUse = counts.of(callee) === 1 && callee.children.length === 0;
    const body = instantiate(ir, site, isLastUse);
    this.stacks.extend(body, ir.location(call));
    counts.adjust(call, -1);
    // Symbols resolve by where an op lies, so the body waits beside the call, inside an op that means nothing.
    const holder = ir.createOp(
      definitionNamed(ir.context, ''),
      ir.location(call),
      [],
      [],
      undefined,
      undefined,
      [],
      [body],
    );
    ir.moveBefore(holder, call);
    if (!isLastUse) counts.adjust({ region: body }, 1);
    const sites = findCallSites(ir, this.graph, body, site);
    ir.detachOp(holder);
    splice(ir, site, body, isStraight);
    if (isLastUse) {
      counts.adjust(callee.op, -1);
      this.dead.add(callee);
      this.facts.delete(callee);
    }
    this.facts.delete(caller);
    this.canonical.delete(caller);
    return sites;
  }
}
