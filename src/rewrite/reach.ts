import type { Context } from '../ir/context.ts';
import type { Op, Region } from '../ir/handles.ts';
import { SideTable } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import { SymbolOp } from '../ir/symbols.ts';
import { IsolatedFromAbove } from '../ir/traits.ts';
import { isRemovableIfUnused } from './dead-code.ts';
import { rulesOf } from './dialect-rules.ts';

const enum Extent {
  NoRules,
  Producers,
  Further,
}

/** What follows from the `reach` of the dialects' rules: the work that a driver with no other rules may leave out. */
export class RuleReach {
  private readonly staysIsolated: boolean = true;
  /** By the id of the root's definition. */
  private readonly extents = new SideTable<number, Extent>();

  constructor(context: Context) {
    const { extents } = this;
    for (const { reach, folds = [], partialFolds = [], patterns = {} } of rulesOf(context.registry).values()) {
      const extent = reach === 'producers' ? Extent.Producers : Extent.Further;
      for (const { root } of [...folds, ...partialFolds, ...Object.values(patterns).flat()]) {
        extents.set(root.id, Math.max(extents.get(root.id), extent));
        if (!reach) this.staysIsolated = false;
      }
    }
  }

  /** Whether the rules that fail on `op` will fail again until it, or an op that defines an operand of it, changes. */
  endsAtProducers(ir: Store, op: Op): boolean {
    const extent = this.extents.get(ir.definitionId(op));
    return extent === Extent.NoRules || (extent === Extent.Producers && ir.resultCount(op) === 1);
  }

  /** Whether no rule can change the ops of `region` themselves, or see from inside one what happens in another. */
  holdsIndependentOps(ir: Store, region: Region): boolean {
    if (!this.staysIsolated || !ir.hasOneBlock(region)) return false;
    for (let op = ir.firstOp(ir.firstBlock(region)!); op; op = ir.nextOp(op)) {
      const definition = ir.definition(op);
      if (ir.operandCount(op) + ir.resultCount(op) > 0 || this.extents.get(definition.id) !== Extent.NoRules)
        return false;
      const isIsolatedSymbol = definition.has(IsolatedFromAbove) && definition.has(SymbolOp);
      if (ir.regionCount(op) > 0 ? !isIsolatedSymbol : isRemovableIfUnused(ir, op)) return false;
    }
    return true;
  }
}
