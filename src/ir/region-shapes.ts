import type { Op } from './handles.ts';
import { ListTable } from './store/list-table.ts';
import type { Store } from './store/store.ts';

/**
 * An op's shape is its signature and, for each block in it, the types of the arguments and the signature of the last op.
 * Much of the work on an op with regions depends on no more. Get the table with `context.extension`.
 */
export class RegionShapes {
  private readonly table = new ListTable();

  shapeOf(ir: Store, op: Op): number {
    const { table } = this;
    table.add(ir.signature(op));
    for (let i = 0, count = ir.regionCount(op); i < count; i++) {
      for (let block = ir.firstBlock(ir.region(op, i)); block; block = ir.nextBlock(block)) {
        const last = ir.lastOp(block);
        for (let j = ir.argumentCount(block) - 1; j >= 0; j--) table.add(ir.typeId(ir.argument(block, j)));
        table.add(~(last ? ir.signature(last) : 0));
      }
      table.add(0);
    }
    return table.intern();
  }
}
