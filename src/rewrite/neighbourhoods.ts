import type { Op, Value } from '../ir/handles.ts';
import type { Store } from '../ir/store/store.ts';
import { DeadEnds } from './dead-ends.ts';

/** The search for a repeated value is quadratic. */
const MAX_OPERANDS = 4;

/**
 * The ops on which all rules that reach no further than `'producers'` have failed. A program repeats few such
 * neighbourhoods, so most ops need no rule tried on them.
 */
export class Neighbourhoods extends DeadEnds {
  private readonly values = new Array<Value>(1 + MAX_OPERANDS * (MAX_OPERANDS + 1)).fill(0 as Value);
  private valueCount = 0;

  /** The signatures of the op, of its producers and of the constants that those use, and which values are the same. */
  situation(ir: Store, op: Op): number {
    const { situations } = this;
    const count = ir.operandCount(op);
    if (count > MAX_OPERANDS || ir.resultCount(op) !== 1 || ir.regionCount(op) > 0) return 0;
    // In a cycle of uses, the op's own result is among the values.
    this.values[0] = ir.result(op);
    this.valueCount = 1;
    situations.add(ir.signature(op));
    for (let i = 0; i < count; i++) {
      const value = ir.operand(op, i);
      const producer = ir.definingOp(value);
      situations.add(this.placeOf(value));
      situations.add(producer ? ir.signature(producer) : 0);
      if (producer && !this.addOperands(ir, producer)) {
        situations.abandon();
        return 0;
      }
    }
    return situations.intern();
  }

  private addOperands(ir: Store, producer: Op): boolean {
    const count = ir.operandCount(producer);
    if (count > MAX_OPERANDS || ir.resultCount(producer) > 1) return false;
    for (let i = 0; i < count; i++) {
      const value = ir.operand(producer, i);
      const source = ir.definingOp(value);
      this.situations.add(this.placeOf(value));
      if (source && ir.definition(source).isConstant) this.situations.add(-ir.signature(source));
    }
    return true;
  }

  /** Where the value first occurs. */
  private placeOf(value: Value): number {
    const { values } = this;
    values[this.valueCount++] = value;
    let place = 0;
    while (values[place] !== value) place++;
    return place;
  }
}
