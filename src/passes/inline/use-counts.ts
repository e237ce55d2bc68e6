import type { CallGraph, CallGraphNode } from '../../analysis/call-graph.ts';
import { SymbolUses } from '../../analysis/symbol-uses.ts';
import type { Op } from '../../ir/handles.ts';
import { isMemoryEffectFree } from '../../ir/interfaces/effects.ts';
import type { Store } from '../../ir/store/store.ts';
import { isSymbol } from '../../ir/symbols.ts';
import { type WalkStart, walk } from '../../ir/walk.ts';

/** How often each callable that may go when unused is used, kept up to date while bodies change. */
export class UseCounts {
  private readonly uses: SymbolUses;
  private readonly totals = new Map<Op, number>();

  constructor(
    private readonly ir: Store,
    root: Op,
    graph: CallGraph,
  ) {
    this.uses = new SymbolUses(ir, root);
    for (const op of graph.nodes.keys()) {
      if (isSymbol(ir, op) && this.uses.areAllUsesKnown(op)) this.totals.set(op, this.uses.usesOf(op).length);
    }
  }

  /** Infinity for a callable that has to stay. */
  of({ op }: CallGraphNode): number {
    const { ir } = this;
    if (isSymbol(ir, op)) return this.totals.get(op) ?? Infinity;
    if (!isMemoryEffectFree(ir, op)) return Infinity;
    return ir.results(op).reduce((sum, result) => sum + ir.uses(result).length, 0);
  }

  /** Counts the uses in `start` in (1) or out (-1). */
  adjust(start: WalkStart, change: 1 | -1): void {
    const { totals } = this;
    if (totals.size === 0) return;
    walk(this.ir, start, (op) => {
      const uses = this.uses.currentUsesBy(op);
      for (let i = 0; i < uses.length; i++) {
        const total = totals.get(uses[i].symbol);
        if (total !== undefined) totals.set(uses[i].symbol, total + change);
      }
    });
  }
}
