import { byteStringOf } from './byte-string.ts';
import type { Attribute, Element, Type } from './element.ts';

/** The print options that types and attributes look at. */
export interface ElementPrintOptions {
  /** Elements attributes with more elements than this print as `__elided__`. */
  readonly elideElementsAbove?: number;
  /** Dense elements print as a hex string above this count; -1 means never. The default is 100. */
  readonly hexElementsAbove?: number;
  /** Resources whose text is longer than this are left out. */
  readonly elideResourcesAbove?: number;
  /** Locations print for people, not for the parser. */
  readonly prettyDebugInfo?: boolean;
}

const BARE_IDENTIFIER = /^[A-Za-z_][\w$.]*$/;
const NEEDS_ESCAPE = /[^ !#-[\]-~]/;
const ALL_TO_ESCAPE = new RegExp(NEEDS_ESCAPE, 'g');

function escapeByte(byte: string): string {
  return byte === '\\' ? '\\\\' : `\\${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
}

/** What an element prints itself to. All text is byte strings. */
export abstract class ElementPrinter {
  abstract readonly options: ElementPrintOptions;

  /** The keys of the resources named so far, in order. */
  usedResources: Set<string> | undefined = undefined;
  private distinctIds: Map<Attribute, number> | undefined = undefined;

  abstract text(text: string): void;

  /** Writes `bytes` as they are. The caller may reuse them afterwards. */
  abstract bytes(bytes: Uint8Array): void;

  /** Writes a short text and then a safe integer. */
  numbered(prefix: string, value: number): void {
    this.text(`${prefix}${value}`);
  }

  /** Writes an integer in decimal. */
  integer(value: bigint): void {
    const small = Number(value);
    if (Number.isSafeInteger(small)) this.numbered('', small);
    else this.text(`${value}`);
  }

  /** Writes any element in full, or its alias. */
  element(element: Element): void {
    this.attribute(element as Attribute);
  }

  type(type: Type): void {
    type.print(this);
  }

  /** `elideType`: 'may' drops a trailing `: i64` or `: f64`, as inside arrays, and 'must' drops any type. */
  attribute(attribute: Attribute, elideType?: 'may' | 'must'): void {
    attribute.print(this);
    if (elideType === 'must' || !attribute.showsType?.(elideType === 'may')) return;
    this.text(' : ');
    this.type(attribute.type!);
  }

  /** Writes the alias of `element`, if it has one. */
  alias(_element: Element): boolean {
    return false;
  }

  /** Distinct attributes are numbered in the order in which they are first printed. */
  distinctId(attribute: Attribute): number {
    this.distinctIds ??= new Map();
    return this.distinctIds.getOrInsert(attribute, this.distinctIds.size);
  }

  /** Asks for the blob of that key to be printed at the end of the file. */
  useResource(key: string): void {
    this.usedResources ??= new Set();
    this.usedResources.add(key);
  }

  /** A string literal. */
  string(value: string): void {
    this.text('"');
    this.text(NEEDS_ESCAPE.test(value) ? value.replace(ALL_TO_ESCAPE, escapeByte) : value);
    this.text('"');
  }

  keywordOrString(name: string): void {
    if (BARE_IDENTIFIER.test(name)) this.text(name);
    else this.string(name);
  }

  symbolName(name: string): void {
    this.text('@');
    this.keywordOrString(name);
  }

  commaSeparated<T>(items: readonly T[], printItem: (item: T, index: number) => void): void {
    for (let i = 0; i < items.length; i++) {
      if (i > 0) this.text(', ');
      printItem(items[i], i);
    }
  }

  types(types: readonly Type[]): void {
    for (let i = 0; i < types.length; i++) {
      if (i > 0) this.text(', ');
      this.type(types[i]);
    }
  }
}

const LONGEST_MESSAGE = 1 << 20;

/** Prints for messages, where a large constant would bury the point. */
export class StringPrinter extends ElementPrinter {
  readonly options: ElementPrintOptions = { elideElementsAbove: 16 };
  result = '';

  /** Shared parts can make the text exponentially long, so past a point nothing more is spelled out. */
  override alias(): boolean {
    return this.result.length > LONGEST_MESSAGE;
  }

  override type(type: Type): void {
    if (!this.alias()) super.type(type);
  }

  override attribute(attribute: Attribute, elideType?: 'may' | 'must'): void {
    if (!this.alias()) super.attribute(attribute, elideType);
  }

  text(text: string): void {
    this.result += text;
  }

  bytes(bytes: Uint8Array): void {
    this.result += byteStringOf(bytes);
  }
}
