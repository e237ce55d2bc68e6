import type { Op, Signature, Value } from '../ir/handles.ts';
import { SideTable } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import type { OutputBuffer, Snippet } from './output-buffer.ts';
import type { Names } from './value-names.ts';

const MAX_OPERANDS = 12;
const END = -1;
const SEEN_ONCE = -1;

/**
 * Two ops with the same signature, and no regions or successors, print alike but for their operands'
 * names. So the second of a kind is recorded as it prints, and the later ones are copied from that.
 */
export class OpTemplates {
  /** Where each signature's template starts in `steps`, or `SEEN_ONCE`. */
  private readonly starts = new SideTable<Signature>();
  /** A template is pairs of a snippet and then an operand's index, or `END`. */
  private readonly steps: number[] = [END];
  private recording: { op: Op; start: number; textStart: number } | undefined = undefined;

  constructor(
    private readonly ir: Store,
    private readonly out: OutputBuffer,
    private readonly names: Names,
  ) {}

  /** Writes what follows the op's name, if it can. If not, the caller prints that and then calls `finish`. */
  replay(op: Op): boolean {
    const { ir, steps, out } = this;
    const signature = ir.signature(op);
    let at = this.starts.get(signature);
    if (at <= 0) {
      if (ir.regionCount(op) + ir.successorCount(op) > 0 || ir.operandCount(op) > MAX_OPERANDS) return false;
      if (at === SEEN_ONCE) this.recording = { op, start: steps.length, textStart: out.position };
      else this.starts.set(signature, SEEN_ONCE);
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
    if (this.recording) this.starts.set(this.ir.signature(this.recording.op), this.recording.start);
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
