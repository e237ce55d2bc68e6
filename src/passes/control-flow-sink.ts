import { findPinnedOps } from '../dialects/affine/pinned-ops.ts';
import { ancestorInRegion, isWithin } from '../ir/ancestry.ts';
import { constantOperands } from '../ir/constants.ts';
import type { Op, Region } from '../ir/handles.ts';
import { isMemoryEffectFree } from '../ir/interfaces/effects.ts';
import { invocationBounds, isRegionBranch } from '../ir/interfaces/region-branches.ts';
import type { Store } from '../ir/store/store.ts';
import { Terminator } from '../ir/traits.ts';
import { walk } from '../ir/walk.ts';
import { definePass } from './pass.ts';

class Sinker {
  sunk = 0;
  private readonly pinned: ReadonlySet<Op>;
  /** The user that last kept each op out of a region. It is asked first, which spares a scan of all the others. */
  private readonly blockers = new Map<Op, Op>();

  constructor(
    private readonly ir: Store,
    private readonly root: Op,
  ) {
    this.pinned = findPinnedOps(ir, root);
  }

  sinkInto(region: Region): void {
    const { ir } = this;
    const entry = ir.firstBlock(region);
    const users = ir.blocks(region).flatMap((block) => ir.ops(block));
    for (let user = users.pop(); user; user = users.pop()) {
      for (const operand of ir.operands(user)) {
        const op = ir.definingOp(operand);
        if (!op || ir.parentRegion(op) === region || !this.isOnlyUsedIn(op, region) || !this.canMove(op, region))
          continue;
        ir.insertOp(op, entry!, ir.firstOp(entry!));
        this.sunk++;
        users.push(op);
      }
    }
  }

  private canMove(op: Op, region: Region): boolean {
    const { ir, root } = this;
    if (this.pinned.has(op) || ir.definition(op).mayHave(Terminator) || !isMemoryEffectFree(ir, op)) return false;
    return isWithin(ir, op, root) && !isWithin(ir, ir.regionOwner(region), op);
  }

  private isOnlyUsedIn(op: Op, region: Region): boolean {
    const { ir } = this;
    const blocker = this.blockers.get(op);
    if (blocker && !ancestorInRegion(ir, blocker, region)) return false;
    for (const result of ir.results(op)) {
      for (let use = ir.firstUse(result); use; use = ir.nextUse(use)) {
        if (ancestorInRegion(ir, ir.user(use), region)) continue;
        this.blockers.set(op, ir.user(use));
        return false;
      }
    }
    return true;
  }
}

export const controlFlowSink = definePass({
  name: 'control-flow-sink',
  summary: 'Move ops without effects into the one region that uses them, if it runs at most once.',
  statistics: { 'num-sunk': 'Number of operations sunk' },
  run(root, _options, pass) {
    const { ir } = pass;
    const sinker = new Sinker(ir, root);
    const branches: Op[] = [];
    walk(ir, root, (op) => void (isRegionBranch(ir, op) && branches.push(op)));
    for (const op of branches) {
      for (const [i, { upper }] of invocationBounds(ir, op, constantOperands(ir, op)).entries()) {
        if (upper <= 1) sinker.sinkInto(ir.region(op, i));
      }
    }
    pass.count('num-sunk', sinker.sunk);
  },
});
