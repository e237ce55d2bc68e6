import type { Op, Value } from '../ir/handles.ts';
import { SideTable, SignatureCache } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import type { OutputBuffer, Snippet } from './output-buffer.ts';
import type { Names } from './value-names.ts';

const MAX_OPERANDS = 12;
const END = -1;

/**
 * Two ops with the same signature and attributes, and no regions or successors, print alike but for their operands'
 * names. So the second of a kind is recorded as it prints, and the later ones are copied from that.
 */
export class OpTemplates {
  private readonly twins: SignatureCache;
  /** By the slot of the signature: where its template starts in `steps`. */
  private readonly starts = new SideTable<number>();
  /** A template is pairs of a snippet and then an operand's index, or `END`. */
  private readonly steps: number[] = [END];
  private recording: { op: Op; slot: number; start: number; textStart: number } | undefined = undefined;

  constructor(
    private readonly ir: Store,
    private readonly out: OutputBuffer,
    private readonly names: Names,
  ) {
    this.twins = new SignatureCache(ir);
  }

  /** Writes what follows the op's name, if it can. If not, the caller prints that and then calls `finish`. */
  replay(op: Op): boolean {
    const { ir, twins, steps, out } = this;
    if (ir.regionCount(op) + ir.successorCount(op) > 0 || ir.operandCount(op) > MAX_OPERANDS) return false;
    const slot = twins.slotOf(op);
    const twin = twins.twinOf(op, slot);
    if (!twin || ir.attributes(twin) !== ir.attributes(op)) {
      twins.remember(op, slot);
      this.starts.set(slot, 0);
      return false;
    }
    let at = this.starts.get(slot);
    if (at === 0) {
      this.recording = { op, slot, start: steps.length, textStart: out.position };
      return false;
    }
    for (; steps[at + 1] !== END; at += 2) {
      out.replay(steps[at] as Snippet);
      this.names.writeUse(out, ir.operand(op, steps[at + 1]));
    }
    out.replay(steps[at] as Snippet);
    return true;
  }

  writeValue(value: Value): void {
    if (this.recording) {
      const operands = this.ir.operands(this.recording.op);
      const index = operands.indexOf(value);
      if (index >= 0 && index === operands.lastIndexOf(value)) this.endText(index);
      else this.abandon();
    }
    this.names.writeUse(this.out, value);
    if (this.recording) this.recording.textStart = this.out.position;
  }

  finish(): void {
    if (this.recording) this.endText(END);
    if (this.recording) this.starts.set(this.recording.slot, this.recording.start);
    this.recording = undefined;
  }

  /** The text being recorded depends on more than the signature. */
  abandon(): void {
    if (this.recording) this.steps.length = this.recording.start;
    this.recording = undefined;
  }

  private endText(next: number): void {
    const snippet = this.out.remember(this.recording!.textStart);
    if (snippet) this.steps.push(snippet, next);
    else this.abandon();
  }
}
