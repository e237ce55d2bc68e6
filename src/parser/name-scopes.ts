import { byteStringOf } from '../ir/byte-string.ts';
import { CompileError } from '../ir/diagnostics.ts';
import type { Type } from '../ir/element.ts';
import { type Block, locAtOffset, type Value } from '../ir/handles.ts';
import type { OperandName } from '../ir/op-syntax.ts';
import type { SourceNames } from '../ir/source-names.ts';
import { SideTable } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import { didYouMean } from '../ir/suggestion.ts';

type Name = Pick<OperandName, 'key' | 'start' | 'end'>;

/** The fields of one entry in the stack of definitions. */
const enum Field {
  Key,
  First,
  Count,
  Offset,
  Size,
}

interface ForwardUse {
  readonly name: OperandName;
  readonly placeholder: Value;
  /** How many forward uses came before it. */
  readonly serial: number;
}

/** A region that ended while a name was still undefined. Its names are what a slip inside it may have meant. */
interface ClosedScope {
  /** The serials of the forward uses inside it. */
  readonly from: number;
  readonly to: number;
  readonly nameOffsets: readonly number[];
}

interface NamedBlock {
  readonly block: Block;
  /** Where it was first named, for as long as it has no label. */
  undefinedAt: number | undefined;
}

/** What `%x` and `^x` mean at the parser's place. A value's name holds until its region ends, also in nested regions. */
export class NameScopes {
  /** By a name's key: the end of its entry in `definitions`. */
  private readonly entryEnds = new SideTable<number>();
  private readonly definitions = new SideTable<number>();
  private top = 0;
  /** Where the names stand that open ops have used so far. An op takes its own off when it ends. */
  readonly mentions = new SideTable<number>();
  mentionCount = 0;
  private readonly regionStarts: number[] = [];
  private readonly regionBlocks: (Map<number, NamedBlock> | undefined)[] = [];
  /** By key, and then by result number. */
  private readonly forwardUses = new Map<number, Map<number, ForwardUse>>();
  private forwardUseCount = 0;
  private readonly regionFirstUses: number[] = [];
  private readonly closedScopes: ClosedScope[] = [];

  constructor(
    private readonly ir: Store,
    private readonly recorded: SourceNames | undefined,
  ) {}

  enterRegion(): void {
    this.regionStarts.push(this.top);
    this.regionBlocks.push(undefined);
    this.regionFirstUses.push(this.forwardUseCount);
  }

  leaveRegion(): void {
    const start = this.regionStarts.pop()!;
    const from = this.regionFirstUses.pop()!;
    if (this.forwardUses.size > 0 && this.forwardUseCount > from) {
      this.closedScopes.push({ from, to: this.forwardUseCount, nameOffsets: this.nameOffsets(start) });
    }
    for (let entry = start; entry < this.top; entry += Field.Size) {
      this.entryEnds.set(this.definitions.get(entry + Field.Key), 0);
    }
    this.top = start;
    const blocks = this.regionBlocks.pop();
    if (!blocks) return;
    const missing: number[] = [];
    for (const { undefinedAt } of blocks.values()) if (undefinedAt !== undefined) missing.push(undefinedAt);
    if (missing.length > 0) throw errorAtEach(missing, 'reference to an undefined block');
  }

  /** How many regions are open. */
  get depth(): number {
    return this.regionStarts.length;
  }

  /** What `%name#number` means, if it is defined already. */
  definedValue({ key, resultNumber }: OperandName): Value | undefined {
    const end = this.entryEnds.get(key);
    return end === 0 ? undefined : this.valueIn(end - Field.Size, resultNumber);
  }

  mention({ start }: Name): void {
    this.mentions.set(this.mentionCount++, start);
  }

  resolve(name: OperandName, type: Type): Value {
    this.mention(name);
    const end = this.entryEnds.get(name.key);
    if (end === 0) return this.forwardUse(name, type);
    const entry = end - Field.Size;
    const value = this.valueIn(entry, name.resultNumber);
    if (!value) throw errorAtOffset(name.start, 'reference to invalid result number');
    if (this.ir.typeOf(value) !== type)
      throw this.otherType(name, type, value, this.definitions.get(entry + Field.Offset));
    return value;
  }

  /** Names `first`, and with it the `count - 1` results that follow. */
  define(name: Name, first: Value, count: number): void {
    const earlier = this.entryEnds.get(name.key);
    if (earlier !== 0) {
      throw errorAtOffset(name.start, `redefinition of SSA value '${this.spell(name)}'`).note(
        'previously defined here',
        locAtOffset(this.definitions.get(earlier - Field.Size + Field.Offset)),
      );
    }
    const { definitions, top } = this;
    definitions.set(top + Field.Key, name.key);
    definitions.set(top + Field.First, first);
    definitions.set(top + Field.Count, count);
    definitions.set(top + Field.Offset, name.start);
    this.top += Field.Size;
    this.entryEnds.set(name.key, this.top);
    this.recorded?.values.set(first, this.spell(name).slice(1));
    if (this.forwardUses.size > 0) this.settleForwardUses(name, top);
  }

  /** For an argument that an op's syntax declares, whose name must not even have been used yet. */
  defineEntryArgument(name: Name, argument: Value): void {
    const end = this.entryEnds.get(name.key);
    const earlier = end
      ? this.definitions.get(end - Field.Size + Field.Offset)
      : this.forwardUses.get(name.key)?.get(0)?.name.start;
    if (earlier !== undefined) {
      const error = errorAtOffset(name.start, `region entry argument '${this.spell(name)}' is already in use`);
      throw error.note('previously referenced here', locAtOffset(earlier));
    }
    this.define(name, argument, 1);
  }

  /** What `^name` means, if it has been named in this region. */
  knownBlock({ key }: Name): Block | undefined {
    return this.regionBlocks[this.regionBlocks.length - 1]?.get(key)?.block;
  }

  /** Fails if a name was used and never defined. */
  finish(): void {
    const uses = [...this.forwardUses.values()].flatMap((byNumber) => [...byNumber.values()]);
    if (uses.length === 0) return;
    const offsets = uses.sort((a, b) => a.name.start - b.name.start).map(({ name }) => name.start);
    throw errorAtEach(offsets, 'use of undeclared SSA value name').hint(this.suggestValue(uses[0]));
  }

  private suggestValue({ name, serial }: ForwardUse): string | undefined {
    const { bytes } = this.ir.source;
    const around = this.closedScopes.filter(({ from, to }) => from <= serial && serial < to);
    const offsets = [...around.flatMap((scope) => scope.nameOffsets), ...this.nameOffsets(0)];
    const nameAt = (offset: number): string =>
      byteStringOf(bytes.subarray(offset, offset + name.end - name.start + 8)).replace(/(?!^)[^\w$.-].*/s, '');
    // One number is no likelier than another to be what was meant.
    return /^%\d/.test(this.spell(name)) ? undefined : didYouMean(this.spell(name), offsets.map(nameAt));
  }

  /** Where the names from that entry on were defined. */
  private nameOffsets(start: number): number[] {
    const offsets: number[] = [];
    for (let entry = start; entry < this.top; entry += Field.Size)
      offsets.push(this.definitions.get(entry + Field.Offset));
    return offsets;
  }

  blockNamed(name: Name): Block {
    return this.namedBlock(name).block;
  }

  defineBlock(name: Name): Block {
    const named = this.namedBlock(name);
    if (named.undefinedAt === undefined) throw errorAtOffset(name.start, `redefinition of block '${this.spell(name)}'`);
    named.undefinedAt = undefined;
    this.recorded?.blocks.set(named.block, this.spell(name).slice(1));
    return named.block;
  }

  private namedBlock({ key, start }: Name): NamedBlock {
    const depth = this.regionBlocks.length - 1;
    this.regionBlocks[depth] ??= new Map();
    const blocks = this.regionBlocks[depth];
    let named = blocks.get(key);
    if (!named) {
      named = { block: this.ir.createBlock(), undefinedAt: start };
      blocks.set(key, named);
    }
    return named;
  }

  private valueIn(entry: number, resultNumber: number): Value | undefined {
    const first = this.definitions.get(entry + Field.First) as Value;
    if (resultNumber === 0) return first;
    if (resultNumber >= this.definitions.get(entry + Field.Count)) return undefined;
    return this.ir.result(this.ir.definingOp(first)!, this.ir.valueIndex(first) + resultNumber);
  }

  private forwardUse(name: OperandName, type: Type): Value {
    const byNumber = this.forwardUses.get(name.key) ?? new Map<number, ForwardUse>();
    const use = byNumber.get(name.resultNumber) ?? {
      name,
      placeholder: this.ir.createPlaceholder(type),
      serial: this.forwardUseCount++,
    };
    if (this.ir.typeOf(use.placeholder) !== type) throw this.otherType(name, type, use.placeholder, use.name.start);
    this.forwardUses.set(name.key, byNumber.set(name.resultNumber, use));
    return use.placeholder;
  }

  private settleForwardUses(name: Name, entry: number): void {
    const { ir } = this;
    const byNumber = this.forwardUses.get(name.key);
    if (!byNumber) return;
    for (const [resultNumber, use] of byNumber) {
      const value = this.valueIn(entry, resultNumber);
      if (!value) continue;
      if (ir.typeOf(value) !== ir.typeOf(use.placeholder)) {
        const message = `definition of SSA value '${this.spell(name)}#${resultNumber}' has type '${ir.typeOf(value)}'`;
        const note = `previously used here with type '${ir.typeOf(use.placeholder)}'`;
        throw errorAtOffset(name.start, message).note(note, locAtOffset(use.name.start));
      }
      ir.replaceAllUses(use.placeholder, value);
      byNumber.delete(resultNumber);
    }
    if (byNumber.size === 0) this.forwardUses.delete(name.key);
    if (this.forwardUses.size === 0) this.closedScopes.length = 0;
  }

  private otherType(name: Name, type: Type, value: Value, priorOffset: number): CompileError {
    const types = `'${type}' vs '${this.ir.typeOf(value)}'`;
    const message = `use of value '${this.spell(name)}' expects different type than prior uses: ${types}`;
    return errorAtOffset(name.start, message).note('prior use here', locAtOffset(priorOffset));
  }

  private spell({ start, end }: Name): string {
    return byteStringOf(this.ir.source.bytes, start, end);
  }
}

function errorAtOffset(offset: number, message: string): CompileError {
  return new CompileError(locAtOffset(offset), message);
}

function errorAtEach([first, ...rest]: readonly number[], message: string): CompileError {
  return rest.reduce((error, offset) => error.repeatAt(locAtOffset(offset)), errorAtOffset(first, message));
}
