import type { Block, Op, Region, Signature, Value } from '../ir/handles.ts';
import { SideTable } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import type { PrintOptions } from './options.ts';
import type { OutputBuffer, Snippet } from './output-buffer.ts';

/** A name is a stem and perhaps a number: `%7`, `%arg2`, `%c0`, `%c0_3`. These stems are built in. */
const enum StemId {
  /** The value lies outside what was numbered. */
  Unknown,
  /** A later result of a group, printed as `%first#n`. */
  InGroup,
  Number,
  Argument,
  FirstNamed,
  /** Added to the stem of a result that has others in its group. */
  LeadsGroup = 1 << 30,
}

interface Stem {
  readonly id: number;
  readonly text: string;
  /** Whether a value that is visible here has the bare stem as its name. */
  isTaken: boolean;
  snippet: Snippet | undefined;
}

const NO_NUMBER = -1;

/** Makes a valid name of a hint: a space becomes `_`, other bytes hex, and a leading digit gets a `_` in front. */
export function sanitize(hint: string): string {
  const name = hint.replace(/[^\w$.-]/g, (byte) =>
    byte === ' ' ? '_' : byte.charCodeAt(0).toString(16).toUpperCase(),
  );
  return /^\d/.test(hint) ? `_${name}` : name;
}

/** How the printer spells values and blocks. */
export interface Names {
  /** Writes the name that a use of `value` shows. */
  writeUse(out: OutputBuffer, value: Value): void;
  /** Writes `%a, %b:2`. */
  writeResults(out: OutputBuffer, op: Op): void;
  writeBlock(out: OutputBuffer, block: Block): void;
  /** The block's place in its region. */
  blockNumber(block: Block): number;
}

/** Names the values and blocks in one op as mlir-opt does. */
export class ValueNames implements Names {
  private readonly stemIds: SideTable<Value>;
  private readonly numbers: SideTable<Value>;
  /** Each block's place in its region, plus one. */
  private readonly blockNumbers: SideTable<Block>;
  private readonly stems: Stem[] = [];
  private readonly stemsByHint = new Map<string, Stem>();
  private readonly takenStems: Stem[] = [];
  /** By suffix, the stem that got it on the way to the current region. */
  private readonly suffixOwners = new SideTable<number>();
  /** Whether some stem looks like another with a suffix, so that the two kinds of name can clash. */
  private hasSuffixedStem = false;
  /** For ops with one result, the stem that the name hook leads to. */
  private readonly stemsBySignature = new SideTable<Signature>();
  private nextNumber = 0;
  private nextArgument = 0;
  private nextSuffix = 0;

  constructor(
    private readonly ir: Store,
    root: Op,
    private readonly options: PrintOptions,
  ) {
    this.stemIds = new SideTable(ir.valueLimit);
    this.numbers = new SideTable(ir.valueLimit);
    this.blockNumbers = new SideTable(ir.blockLimit);
    this.nameResults(root);
    this.nameRegions(ir.regions(root));
  }

  writeUse(out: OutputBuffer, value: Value): void {
    const id = this.stemIds.get(value);
    if (id === StemId.Number) out.numbered('%', this.numbers.get(value));
    else if (id !== StemId.InGroup && id < StemId.LeadsGroup) this.writeName(out, value);
    else {
      const position = id === StemId.InGroup ? this.numbers.get(value) : 0;
      this.writeName(out, this.ir.result(this.ir.definingOp(value)!, this.ir.valueIndex(value) - position));
      out.numbered('#', position);
    }
  }

  writeResults(out: OutputBuffer, op: Op): void {
    const count = this.ir.resultCount(op);
    if (count === 1) {
      this.writeUse(out, this.ir.result(op, 0));
      return;
    }
    for (let first = 0, end = 1; first < count; first = end++) {
      if (first > 0) out.text(', ');
      this.writeName(out, this.ir.result(op, first));
      while (this.continuesGroup(op, end)) end++;
      if (end - first > 1) out.numbered(':', end - first);
    }
  }

  writeBlock(out: OutputBuffer, block: Block): void {
    const number = this.blockNumber(block);
    if (number < 0) out.text('^INVALIDBLOCK');
    else out.numbered('^bb', number);
  }

  blockNumber(block: Block): number {
    return this.blockNumbers.get(block) - 1;
  }

  private continuesGroup(op: Op, index: number): boolean {
    return index < this.ir.resultCount(op) && this.stemIds.get(this.ir.result(op, index)) === StemId.InGroup;
  }

  private writeName(out: OutputBuffer, value: Value): void {
    const id = this.stemIds.get(value) & ~StemId.LeadsGroup;
    const number = this.numbers.get(value);
    if (id >= StemId.FirstNamed) {
      this.writeStem(out, this.stems[id - StemId.FirstNamed]);
      if (number !== NO_NUMBER) out.numbered('_', number);
    } else if (id === StemId.Number) out.numbered('%', number);
    else if (id === StemId.Argument) out.numbered('%arg', number);
    else out.text('<<UNKNOWN SSA VALUE>>');
  }

  private writeStem(out: OutputBuffer, stem: Stem): void {
    if (stem.snippet) {
      out.replay(stem.snippet);
      return;
    }
    const start = out.position;
    out.text(`%${stem.text}`);
    stem.snippet = out.remember(start);
  }

  /** Sibling regions reuse names, unless all must be unique: then the last region is numbered first. */
  private nameRegions(regions: readonly Region[]): void {
    const { nextNumber, nextArgument, nextSuffix, takenStems } = this;
    const takenCount = takenStems.length;
    for (let i = regions.length - 1; i >= 0; i--) {
      this.nameRegions(this.nameRegion(regions[i]));
      while (takenStems.length > takenCount) takenStems.pop()!.isTaken = false;
      if (this.options.generic || this.options.uniqueSsaIds) continue;
      this.nextNumber = nextNumber;
      this.nextArgument = nextArgument;
      this.nextSuffix = nextSuffix;
    }
  }

  /** Names what lies directly in the region, and returns the regions one level down. */
  private nameRegion(region: Region): Region[] {
    const { ir } = this;
    const nested: Region[] = [];
    let blockCount = 0;
    for (let block = ir.firstBlock(region); block; block = ir.nextBlock(block)) {
      this.blockNumbers.set(block, ++blockCount);
      for (let i = 0; i < ir.argumentCount(block); i++) {
        const argument = ir.argument(block, i);
        if (blockCount === 1) this.set(argument, StemId.Argument, this.nextArgument++);
        else this.set(argument, StemId.Number, this.nextNumber++);
      }
      for (let op = ir.firstOp(block); op; op = ir.nextOp(op)) {
        this.nameResults(op);
        for (let i = 0; i < ir.regionCount(op); i++) nested.push(ir.region(op, i));
      }
    }
    return nested;
  }

  private nameResults(op: Op): void {
    const { ir } = this;
    const count = ir.resultCount(op);
    if (count === 0) return;
    if (count === 1) {
      const id = this.options.generic
        ? StemId.Number
        : this.stemsBySignature.get(ir.signature(op)) || this.findStem(op);
      if (id === StemId.Number) this.set(ir.result(op), id, this.nextNumber++);
      else this.nameWithStem(ir.result(op), this.stems[id - StemId.FirstNamed]);
      return;
    }
    const hints = this.options.generic ? [] : this.hintsFor(op);
    for (let i = 0, groupStart = 0; i < count; i++) {
      const hint = hints[i];
      const result = ir.result(op, i);
      if (hint !== undefined) groupStart = i;
      if (hint) this.nameWithStem(result, this.stemFor(hint));
      else if (i === groupStart) this.set(result, StemId.Number, this.nextNumber++);
      else {
        const leader = ir.result(op, groupStart);
        this.stemIds.set(leader, this.stemIds.get(leader) | StemId.LeadsGroup);
        this.set(result, StemId.InGroup, i - groupStart);
      }
    }
  }

  private hintsFor(op: Op): readonly (string | undefined)[] {
    const definition = this.ir.definition(op);
    const hints = definition.hooks.resultNames?.(definition.view(this.ir, op));
    return typeof hints === 'object' ? hints : [hints];
  }

  private findStem(op: Op): number {
    const hint = this.ir.definition(op).hooks.resultNames && this.hintsFor(op)[0];
    const id = hint ? this.stemFor(hint).id : StemId.Number;
    this.stemsBySignature.set(this.ir.signature(op), id);
    return id;
  }

  private stemFor(hint: string): Stem {
    let stem = this.stemsByHint.get(hint);
    if (stem) return stem;
    const text = sanitize(hint);
    stem = this.stemsByHint.get(text);
    if (!stem) {
      stem = { id: this.stems.length + StemId.FirstNamed, text, isTaken: false, snippet: undefined };
      this.stems.push(stem);
      this.hasSuffixedStem ||= /_\d+$/.test(text);
    }
    this.stemsByHint.set(hint, stem).set(text, stem);
    return stem;
  }

  private nameWithStem(value: Value, stem: Stem): void {
    if (!stem.isTaken && !(this.hasSuffixedStem && this.wasGivenAsSuffixed(stem.text))) {
      stem.isTaken = true;
      this.takenStems.push(stem);
      this.set(value, stem.id, NO_NUMBER);
      return;
    }
    while (this.hasSuffixedStem && this.stemsByHint.get(`${stem.text}_${this.nextSuffix}`)?.isTaken) {
      this.suffixOwners.set(this.nextSuffix++, 0);
    }
    this.suffixOwners.set(this.nextSuffix, stem.id);
    this.set(value, stem.id, this.nextSuffix++);
  }

  private wasGivenAsSuffixed(name: string): boolean {
    const [, text, suffix] = /^(.*)_(0|[1-9]\d*)$/.exec(name) ?? [];
    return +suffix < this.nextSuffix && this.suffixOwners.get(+suffix) === this.stemsByHint.get(text)?.id;
  }

  private set(value: Value, stemId: number, number: number): void {
    this.stemIds.set(value, stemId);
    this.numbers.set(value, number);
  }
}
