import type { Op } from '../../ir/handles.ts';
import { walk } from '../../ir/walk.ts';
import { definePass, option } from '../pass.ts';
import { Promoter } from './promoter.ts';

export const mem2reg = definePass({
  name: 'mem2reg',
  displayName: 'Mem2Reg',
  summary: 'Keep the contents of one-element memory in SSA values.',
  options: { regionSimplify: option.bool(true, 'Has no effect, as in mlir-opt.') },
  statistics: { 'promoted slots': 'Slots that became values', 'new block args': 'Block arguments added' },
  run(root, _, pass) {
    const { ir } = pass;
    let slots: Op[] = [];
    walk(ir, root, (op) => {
      if (op !== root && ir.definition(op).hooks.memorySlot) slots.push(op);
    });
    const promoter = new Promoter(ir);
    // Promoting a slot can free another, whose pointer it held.
    for (let before = Infinity; slots.length < before;) {
      before = slots.length;
      slots = slots.filter((slot) => !promoter.promote(slot));
      pass.count('promoted slots', before - slots.length);
    }
    promoter.finish();
    pass.count('new block args', promoter.newArguments);
  },
});
