import type { Context } from './context.ts';
import { Attribute, type Element } from './element.ts';
import type { ElementPrinter } from './element-printer.ts';
import { predefine } from './interner.ts';

export abstract class LocationAttr extends Attribute {
  /** Writes what stands inside `loc(...)`. */
  abstract printBody(printer: ElementPrinter): void;

  /** Writes its alias, or else its body. */
  printNested(printer: ElementPrinter): void {
    if (!printer.alias(this)) this.printBody(printer);
  }

  override aliasName(): string {
    return 'loc';
  }

  print(printer: ElementPrinter): void {
    const isWrapped = !printer.options.prettyDebugInfo;
    if (isWrapped) printer.text('loc(');
    this.printBody(printer);
    if (isWrapped) printer.text(')');
  }
}

class UnknownLoc extends LocationAttr {
  declare private readonly isUnknown: true;

  printBody(printer: ElementPrinter): void {
    printer.text(printer.options.prettyDebugInfo ? '[unknown]' : 'unknown');
  }
}

export const unknownLoc = predefine(new UnknownLoc());

/** A place in a file, or a range where its end differs from its start. */
export class FileLineColLoc extends LocationAttr {
  constructor(
    /** A byte string. */
    readonly file: string,
    readonly line: number,
    readonly column: number,
    readonly endLine: number,
    readonly endColumn: number,
  ) {
    super();
  }

  static get(
    context: Context,
    file: string,
    line: number,
    column: number,
    endLine = line,
    endColumn = column,
  ): FileLineColLoc {
    return context.intern(FileLineColLoc, file, line, column, endLine, endColumn);
  }

  isRange(): boolean {
    return this.endLine !== this.line || this.endColumn !== this.column;
  }

  printBody(printer: ElementPrinter): void {
    if (printer.options.prettyDebugInfo) printer.text(this.file);
    else printer.string(this.file);
    printer.numbered(':', this.line);
    printer.numbered(':', this.column);
    if (this.isRange()) printer.text(` to ${this.endLine === this.line ? '' : this.endLine}:${this.endColumn}`);
  }
}

export class NameLoc extends LocationAttr {
  constructor(
    readonly name: string,
    readonly child: LocationAttr,
  ) {
    super();
  }

  static get(context: Context, name: string, child: LocationAttr = unknownLoc): NameLoc {
    return context.intern(NameLoc, name, child);
  }

  override children(): readonly Element[] {
    return this.child === unknownLoc ? [] : [this.child];
  }

  override withChildren(context: Context, [child]: readonly LocationAttr[]): NameLoc {
    return NameLoc.get(context, this.name, child);
  }

  printBody(printer: ElementPrinter): void {
    printer.string(this.name);
    if (this.child === unknownLoc) return;
    printer.text('(');
    this.child.printNested(printer);
    printer.text(')');
  }
}

export class CallSiteLoc extends LocationAttr {
  constructor(
    readonly callee: LocationAttr,
    readonly caller: LocationAttr,
  ) {
    super();
  }

  static get(context: Context, callee: LocationAttr, caller: LocationAttr): CallSiteLoc {
    return context.intern(CallSiteLoc, callee, caller);
  }

  override children(): readonly Element[] {
    return [this.callee, this.caller];
  }

  override withChildren(context: Context, [callee, caller]: readonly LocationAttr[]): CallSiteLoc {
    return CallSiteLoc.get(context, callee, caller);
  }

  printBody(printer: ElementPrinter): void {
    const { callee, caller } = this;
    const isPretty = printer.options.prettyDebugInfo;
    const isShort = callee instanceof NameLoc && caller instanceof FileLineColLoc && !caller.isRange();
    if (!isPretty) printer.text('callsite(');
    callee.printNested(printer);
    printer.text(isPretty && !isShort ? '\n at ' : ' at ');
    caller.printNested(printer);
    if (!isPretty) printer.text(')');
  }
}

export class FusedLoc extends LocationAttr {
  constructor(
    readonly locations: readonly LocationAttr[],
    readonly metadata: Attribute | undefined,
  ) {
    super();
  }

  /** Drops unknown and repeated parts, and opens up parts fused under the same metadata. One bare part is itself. */
  static get(context: Context, locations: readonly LocationAttr[], metadata?: Attribute): LocationAttr {
    const parts = new Set<LocationAttr>();
    for (const location of locations) {
      if (location instanceof FusedLoc && location.metadata === metadata) {
        for (const part of location.locations) parts.add(part);
      } else if (location !== unknownLoc) parts.add(location);
    }
    const kept = parts.size === 0 ? [unknownLoc] : [...parts];
    return kept.length === 1 && !metadata ? kept[0] : context.intern(FusedLoc, kept, metadata);
  }

  override children(): readonly Element[] {
    return this.metadata ? [this.metadata, ...this.locations] : this.locations;
  }

  override withChildren(context: Context, children: readonly LocationAttr[]): LocationAttr {
    return this.metadata ? FusedLoc.get(context, children.slice(1), children[0]) : FusedLoc.get(context, children);
  }

  printBody(printer: ElementPrinter): void {
    if (!printer.options.prettyDebugInfo) printer.text('fused');
    if (this.metadata) {
      printer.text('<');
      printer.attribute(this.metadata);
      printer.text('>');
    }
    printer.text('[');
    printer.commaSeparated(this.locations, (location) => location.printNested(printer));
    printer.text(']');
  }
}
