import { AliasExpansion } from '../ir/alias-expansion.ts';
import type { DictionaryAttr } from '../ir/attributes.ts';
import type { Context } from '../ir/context.ts';
import type { Attribute, Element, Type } from '../ir/element.ts';
import { ElementPrinter, type ElementPrintOptions } from '../ir/element-printer.ts';
import type { LocationAttr } from '../ir/locations.ts';
import { SideTable } from '../ir/store/side-table.ts';
import type { AliasTable } from './aliases.ts';
import { printFileMetadata } from './file-metadata.ts';
import type { OutputBuffer, Snippet } from './output-buffer.ts';

/** Prints the elements of one context into a buffer. Each is spelled once and copied from then on. */
export class BytePrinter extends ElementPrinter {
  /** Two slots for each id: without and with the trailing type. */
  private readonly snippets = new SideTable<number, Snippet>();

  constructor(
    readonly out: OutputBuffer,
    readonly options: ElementPrintOptions,
    protected readonly aliases: AliasTable | undefined,
    readonly context: Context,
  ) {
    super();
  }

  text(text: string): void {
    this.out.text(text);
  }

  override numbered(prefix: string, value: number): void {
    if (value >= 0 && value < 2 ** 31) this.out.numbered(prefix, value);
    else super.numbered(prefix, value);
  }

  bytes(bytes: Uint8Array): void {
    this.out.bytes(bytes);
  }

  override type(type: Type): void {
    this.write(type, false);
  }

  override attribute(attribute: Attribute, elideType?: 'may' | 'must'): void {
    const isTyped = attribute.type !== undefined && elideType !== 'must';
    this.write(attribute, isTyped && attribute.showsType(elideType === 'may'));
  }

  override alias(element: Element): boolean {
    if (this.aliases?.writeName(this.out, element)) return true;
    if (element.aliasName() !== undefined) this.context.extension(AliasExpansion).checkInlining(element);
    return false;
  }

  /** Writes `loc(...)` as it follows an op, or a block argument, where the location's own alias is not allowed. */
  location(location: LocationAttr, allowAlias = true): void {
    if (this.options.prettyDebugInfo || !allowAlias) {
      location.print(this);
      return;
    }
    this.out.text('loc(');
    location.printNested(this);
    this.out.text(')');
  }

  /** Writes `prefix` and `{a = 1, b}`, unless no entry is left once those named in `omitted` are left out. */
  optionalDictionary(prefix: string, dictionary: DictionaryAttr, omitted?: readonly string[]): void {
    const omitsSome = omitted !== undefined && dictionary.names.some((name) => omitted.includes(name));
    if (omitsSome ? dictionary.names.every((name) => omitted.includes(name)) : dictionary.size === 0) return;
    this.out.text(prefix);
    if (omitsSome) dictionary.print(this, omitted);
    else this.write(dictionary, false);
  }

  /** Writes a line for each alias that belongs before the ops or, if `deferred`, after them. */
  aliasDefinitions(deferred: boolean): void {
    for (const element of this.aliases?.aliased ?? []) {
      if (this.aliases!.isDeferred(element) !== deferred) continue;
      this.alias(element);
      this.out.text(' = ');
      this.spell(element, (element as Attribute).showsType?.(false));
      this.out.text('\n');
    }
  }

  /** Writes the `{-# ... #-}` section, after all else. */
  resourceSection(): void {
    printFileMetadata(this, this.context);
  }

  private write(element: Element, withType: boolean): void {
    const slot = element.id * 2 + (withType ? 1 : 0);
    const snippet = this.snippets.get(slot);
    if (snippet !== 0) this.out.replay(snippet);
    else this.writeAndRemember(element, withType, slot);
  }

  private writeAndRemember(element: Element, withType: boolean, slot: number): void {
    const start = this.out.position;
    if (!this.alias(element)) this.spell(element, withType);
    this.snippets.set(slot, this.out.remember(start) ?? 0);
  }

  private spell(element: Element, withType: boolean): void {
    element.print(this);
    if (!withType) return;
    this.out.text(' : ');
    this.type((element as Attribute).type!);
  }
}
