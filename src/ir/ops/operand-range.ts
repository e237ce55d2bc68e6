import type { Op, Value } from '../handles.ts';
import type { Store } from '../store/store.ts';
import { sizesIn } from './layout.ts';
import { sizesAttribute } from './properties.ts';

/** One entry of a property that holds lengths. */
interface Segment {
  readonly property: string;
  readonly index: number;
}

/**
 * A run of one op's operands that can be changed. It keeps the op's segment sizes right.
 * Changing its length makes other ranges of the same op stale.
 */
export class OperandRange {
  constructor(
    private readonly ir: Store,
    readonly op: Op,
    readonly start = 0,
    public length = ir.operandCount(op) - start,
    readonly segments: readonly Segment[] = [],
  ) {}

  at(index: number): Value {
    return this.ir.operand(this.op, this.start + index);
  }

  values(): Value[] {
    return this.ir.operands(this.op, this.start, this.start + this.length);
  }

  /** Whether the op's operand number `operandIndex` lies in the range. */
  covers(operandIndex: number): boolean {
    return operandIndex >= this.start && operandIndex < this.start + this.length;
  }

  slice(start: number, length = this.length - start): OperandRange {
    return new OperandRange(this.ir, this.op, this.start + start, length, this.segments);
  }

  assign(values: readonly Value[]): void {
    const { ir, op, start } = this;
    const growth = values.length - this.length;
    if (growth === 0) {
      for (let i = 0; i < values.length; i++) ir.setOperand(op, start + i, values[i]);
      return;
    }
    ir.setOperands(op, ir.operands(op, 0, start).concat(values, ir.operands(op, start + this.length)));
    this.length = values.length;
    for (const { property, index } of this.segments) {
      const sizes = sizesIn(ir, op, property);
      ir.setProperty(op, property, sizesAttribute(ir.context, sizes.with(index, sizes[index] + growth)));
    }
  }

  append(values: readonly Value[]): void {
    this.assign(this.values().concat(values));
  }

  erase(start: number, count = 1): void {
    this.assign(this.values().toSpliced(start, count));
  }
}

/** Erases operands from many ranges in time linear in each op. Ranges may overlap, and stay right until `apply`. */
export class OperandErasure {
  /** For each op, by operand number, the range through which that operand is to go. */
  private readonly doomed = new Map<Op, Map<number, OperandRange>>();

  constructor(private readonly ir: Store) {}

  /** `shouldErase` gets each index in the range. */
  add(range: OperandRange, shouldErase: (index: number) => boolean): void {
    const ranges = this.doomed.get(range.op) ?? new Map<number, OperandRange>();
    for (let i = 0; i < range.length; i++) if (shouldErase(i)) ranges.set(range.start + i, range);
    if (ranges.size > 0) this.doomed.set(range.op, ranges);
  }

  /** Returns the ops that changed. */
  apply(): Op[] {
    const { ir } = this;
    for (const [op, ranges] of this.doomed) {
      const sizes = new Map<string, number[]>();
      for (const { property, index } of [...ranges.values()].flatMap(({ segments }) => segments)) {
        sizes.getOrInsertComputed(property, () => [...sizesIn(ir, op, property)])[index]--;
      }
      ir.setOperands(
        op,
        ir.operands(op).filter((_, i) => !ranges.has(i)),
      );
      for (const [property, each] of sizes) ir.setProperty(op, property, sizesAttribute(ir.context, each));
    }
    return [...this.doomed.keys()];
  }
}

const knownOffsets = new WeakMap<readonly number[], number[]>();

/** Where each list starts. It is remembered, or asking for each list in turn would be quadratic. */
function listOffsets(sizes: readonly number[]): readonly number[] {
  let offsets = knownOffsets.get(sizes);
  if (!offsets) {
    offsets = [0];
    for (const size of sizes) offsets.push(offsets.at(-1)! + size);
    knownOffsets.set(sizes, offsets);
  }
  return offsets;
}

/** The operand group `name` of `op`; with `list`, that one list of a `variadicLists` group. */
export function operandGroup(ir: Store, op: Op, name: string, list?: number): OperandRange {
  const groups = ir.definition(op).layout.operands;
  const index = groups.indexOf(name);
  const start = groups.start(ir, op, index, ir.operandCount(op));
  const segments = groups.segmentsProperty ? [{ property: groups.segmentsProperty, index }] : [];
  if (list === undefined) {
    return new OperandRange(ir, op, start, groups.start(ir, op, index + 1, ir.operandCount(op)) - start, segments);
  }
  const property = groups.all[index].sizesProperty!;
  const sizes = sizesIn(ir, op, property);
  return new OperandRange(ir, op, start + listOffsets(sizes)[list], sizes[list], [
    ...segments,
    { property, index: list },
  ]);
}
