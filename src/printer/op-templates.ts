import type { Block, Op, Region, Value } from '../ir/handles.ts';
import type { OpPrinter, RegionStyle } from '../ir/op-syntax.ts';
import { SideTable } from '../ir/store/side-table.ts';
import type { OutputBuffer, Snippet } from './output-buffer.ts';
import type { Names } from './value-names.ts';

/** What follows a snippet in a template. The rest of its word is an index. */
const enum Hole {
  Operand,
  Successor,
  /** Of an entry block. The index is `argument * MAX_REGIONS + region`. */
  Argument,
  /** The index is `region * STYLES.length + style`. */
  Region,
  End,
}

const HOLE_BITS = 3;
const HOLE_MASK = 7;
const MAX_OPERANDS = 32;
const MAX_REGIONS = 8;
const SEEN_ONCE = -1;
/** Past this, text that may never repeat would cost too much memory, and only the second of a kind is recorded. */
const MAX_EAGER_STEPS = 1 << 18;

const STYLES: readonly RegionStyle[] = Array.from({ length: 8 }, (_, bits) => ({
  omitEntryArguments: (bits & 1) !== 0,
  omitTerminators: (bits & 2) !== 0,
  labelEmptyEntry: (bits & 4) !== 0,
}));

function styleNumber({ omitEntryArguments, omitTerminators, labelEmptyEntry }: RegionStyle): number {
  return (omitEntryArguments ? 1 : 0) | (omitTerminators ? 2 : 0) | (labelEmptyEntry ? 4 : 0);
}

export interface Recording {
  readonly op: Op;
  readonly kind: number;
  readonly steps: number[];
  textStart: number;
}

/**
 * Ops of one kind, which the caller numbers, print alike but for the names of values and blocks and for what their
 * regions hold. So one of each kind is recorded as it prints, and the later ones are copied from that.
 */
export class OpTemplates {
  /** Where each kind's template starts in `steps`, or `SEEN_ONCE`. */
  private readonly starts = new SideTable<number>();
  /** A template is pairs of a snippet and a hole. */
  private readonly steps: number[] = [0];
  private recording: Recording | undefined = undefined;

  constructor(
    private readonly printer: OpPrinter,
    private readonly out: OutputBuffer,
    private readonly names: Names,
  ) {}

  /** Writes what follows the op's results, if it can. If not, the caller prints that and then calls `finish`. */
  replay(op: Op, kind: number): boolean {
    let at = this.starts.get(kind);
    if (at <= 0) {
      this.start(op, kind);
      return false;
    }
    const { steps, out, names } = this;
    const { ir } = this.printer;
    for (; ; at += 2) {
      out.replay(steps[at] as Snippet);
      const hole = steps[at + 1];
      if (hole === Hole.End) return true;
      if ((hole & HOLE_MASK) === Hole.Operand) names.writeUse(out, ir.operand(op, hole >> HOLE_BITS));
      else this.fill(op, hole & HOLE_MASK, hole >> HOLE_BITS);
    }
  }

  writeOperand(op: Op, index: number): void {
    if (this.recording?.op === op) this.endText(Hole.Operand, index);
    else this.abandon();
    this.names.writeUse(this.out, this.printer.ir.operand(op, index));
    this.resume(this.recording);
  }

  writeValue(value: Value): void {
    if (this.recording) this.endTextAtValue(this.recording.op, value);
    this.names.writeUse(this.out, value);
    this.resume(this.recording);
  }

  writeBlock(block: Block): void {
    if (this.recording) this.endText(Hole.Successor, onlyIndex(this.printer.ir.successors(this.recording.op), block));
    this.names.writeBlock(this.out, block);
    this.resume(this.recording);
  }

  /** Call it before a region, and give its answer to `resume` afterwards. */
  pauseFor(region: Region, style: RegionStyle): Recording | undefined {
    if (this.recording) {
      const index = this.printer.ir.regions(this.recording.op).indexOf(region);
      this.endText(Hole.Region, index * STYLES.length + styleNumber(style));
    }
    const { recording } = this;
    this.recording = undefined;
    return recording;
  }

  resume(recording: Recording | undefined): void {
    this.recording = recording;
    if (recording) recording.textStart = this.out.position;
  }

  finish(): void {
    if (this.recording) this.endText(Hole.End, 0);
    const { recording, steps } = this;
    if (!recording) return;
    this.starts.set(recording.kind, steps.length);
    for (let i = 0; i < recording.steps.length; i++) steps.push(recording.steps[i]);
    this.recording = undefined;
  }

  /** The text being recorded depends on more than the op's kind. */
  abandon(): void {
    this.recording = undefined;
  }

  private start(op: Op, kind: number): void {
    const { ir } = this.printer;
    const isLarge = ir.operandCount(op) + ir.successorCount(op) > MAX_OPERANDS || ir.regionCount(op) > MAX_REGIONS;
    if (kind === 0 || isLarge) return;
    if (this.steps.length > MAX_EAGER_STEPS && this.starts.get(kind) !== SEEN_ONCE) this.starts.set(kind, SEEN_ONCE);
    else this.recording = { op, kind, steps: [], textStart: this.out.position };
  }

  private fill(op: Op, hole: Hole, index: number): void {
    const { printer, names, out } = this;
    const { ir } = printer;
    if (hole === Hole.Successor) names.writeBlock(out, ir.successor(op, index));
    else if (hole === Hole.Region)
      printer.region(ir.region(op, (index / STYLES.length) | 0), STYLES[index % STYLES.length]);
    else
      names.writeUse(out, ir.argument(ir.firstBlock(ir.region(op, index % MAX_REGIONS))!, (index / MAX_REGIONS) | 0));
  }

  private endTextAtValue(op: Op, value: Value): void {
    const { ir } = this.printer;
    const block = ir.definingOp(value) ? undefined : ir.definingBlock(value);
    if (block && ir.blockOwner(block) === op && ir.isEntryBlock(block)) {
      this.endText(Hole.Argument, ir.valueIndex(value) * MAX_REGIONS + ir.regionIndex(ir.blockRegion(block)!));
    } else this.endText(Hole.Operand, onlyIndex(ir.operands(op), value));
  }

  private endText(hole: Hole, index: number): void {
    const recording = this.recording!;
    const snippet = index >= 0 && this.out.remember(recording.textStart);
    if (snippet) recording.steps.push(snippet, hole | (index << HOLE_BITS));
    else this.abandon();
  }
}

/** Where an item comes twice, nothing tells which of the two was meant. */
function onlyIndex<Item>(items: readonly Item[], item: Item): number {
  const index = items.indexOf(item);
  return index === items.lastIndexOf(item) ? index : -1;
}
