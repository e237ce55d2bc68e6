import { locOf } from '../ir/builder.ts';
import { constantValue } from '../ir/constants.ts';
import type { Attribute, Type } from '../ir/element.ts';
import type { Block, Op, Value } from '../ir/handles.ts';
import { unknownLoc } from '../ir/locations.ts';
import type { Store } from '../ir/store/store.ts';
import { IsolatedFromAbove } from '../ir/traits.ts';
import { Folder } from './folder.ts';
import type { Rewriter } from './rewriter.ts';

/**
 * Keeps one op for each constant, at the start of the nearest region that may be isolated. A constant that leaves its
 * block or stands for several loses its location, as in mlir-opt.
 */
export class ConstantPool {
  /** Whether `adopt` has moved or erased an op. */
  hasChanged = false;
  private readonly ir: Store;
  /** By home block, and then by value. */
  private readonly homes = new Map<Block, Map<Attribute, Op[]>>();
  private readonly pooled = new Set<Op>();

  constructor(private readonly rewriter: Rewriter) {
    this.ir = rewriter.ir;
  }

  /** Takes in the constant `op`. Answers false if the pool had its equal, which has replaced it. */
  adopt(op: Op): boolean {
    const { ir } = this;
    const result = ir.result(op);
    const home = this.homeOf(ir.parentBlock(op)!);
    const equals = this.entries(home, constantValue(ir, result)!);
    const existing = this.find(equals, ir.definition(op).dialectName, ir.typeOf(result));
    if (existing) {
      this.rewriter.replace(op, ir.result(existing));
      ir.setLocation(existing, locOf(unknownLoc));
      this.hasChanged = true;
      return false;
    }
    const previous = ir.previousOp(op);
    const leavesBlock = ir.parentBlock(op) !== home;
    if (leavesBlock || (previous && !this.pooled.has(previous))) {
      ir.insertOp(op, home, ir.firstOp(home));
      this.hasChanged = true;
    }
    if (leavesBlock) ir.setLocation(op, locOf(unknownLoc));
    equals.push(op);
    this.pooled.add(op);
    return true;
  }

  /** A constant for use in `block`, which the dialect `dialectName` builds if the pool lacks it. */
  get(block: Block, dialectName: string, value: Attribute, type: Type): Value | undefined {
    const { ir, rewriter } = this;
    const home = this.homeOf(block);
    const equals = this.entries(home, value);
    const existing = this.find(equals, dialectName, type);
    if (existing) return ir.result(existing);
    const op = rewriter.aside(() => {
      rewriter.atStart(home).location = locOf(unknownLoc);
      return ir.context.extension(Folder).materialize(rewriter, dialectName, value, type);
    });
    if (!op) return undefined;
    // One dialect often builds another's constant op.
    const twin = this.find(equals, ir.definition(op).dialectName, type);
    if (twin) rewriter.erase(op);
    else {
      equals.push(op);
      this.pooled.add(op);
    }
    return ir.result(twin ?? op);
  }

  private homeOf(block: Block): Block {
    const { ir } = this;
    for (let at = block; ;) {
      const owner = ir.blockOwner(at)!;
      const outer = ir.parentBlock(owner);
      if (!outer || ir.definition(owner).mayHave(IsolatedFromAbove)) return ir.firstBlock(ir.blockRegion(at)!)!;
      at = outer;
    }
  }

  private entries(home: Block, value: Attribute): Op[] {
    return this.homes.getOrInsertComputed(home, () => new Map()).getOrInsert(value, []);
  }

  private find(ops: readonly Op[], dialectName: string, type: Type): Op | undefined {
    const { ir } = this;
    for (const op of ops) {
      if (!ir.isErased(op) && ir.resultType(op) === type && ir.definition(op).dialectName === dialectName) return op;
    }
    return undefined;
  }
}
