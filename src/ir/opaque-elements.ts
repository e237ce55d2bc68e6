import type { Context } from './context.ts';
import { isUpstreamDialect } from './dialect.ts';
import { Attribute, type Element, Type } from './element.ts';
import type { ElementPrinter } from './element-printer.ts';
import { DenseResourceElementsAttr } from './elements/resources.ts';
import { LocationAttr } from './locations.ts';
import { noneType } from './types.ts';

/**
 * What follows the dialect's name in an element that we have no definition for: text, cut around the elements that it
 * names (aliases, distinct attributes, resources and symbols), so that those stay right when they are renamed.
 */
export type OpaqueBody = readonly [
  /** One more than there are children. */
  pieces: readonly string[],
  children: readonly Element[],
  /** How each symbol and resource was written. They print that way until they are replaced. */
  spellings: readonly (string | undefined)[],
];

/** The upstream attributes that `mlir-opt` names at the top of the file, by their mnemonic. */
const LLVM_ALIASED = /^(di_(?!expression)|loop_|tbaa_(?!member)|alias_scope|access_group|mmra_tag)\w*/;

function replaceChildren([pieces, old, spellings]: OpaqueBody, children: readonly Element[]): OpaqueBody {
  return [pieces, children, spellings.map((spelling, i) => (children[i] === old[i] ? spelling : undefined))];
}

/** Whether the body reads the same after `dialect.` as inside `dialect<...>`. */
function fitsAfterDot([pieces]: OpaqueBody): boolean {
  if (pieces.length === 1 && /^[A-Za-z][\w.]*$/.test(pieces[0])) return true;
  return /^[A-Za-z][\w.]*</.test(pieces[0]) && pieces.at(-1)!.endsWith('>');
}

/** For each cut between the pieces, whether it lies within `loc(...)`, where a location has no `loc` of its own. */
function cutsWithinLocation(pieces: readonly string[]): boolean[] {
  const open: boolean[] = [];
  return pieces.map((piece) => {
    for (const [text] of piece.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|->|\bloc\s*\(|[()[\]<>{}]/g)) {
      if (text.startsWith('loc')) open.push(true);
      else if ('(['.includes(text)) open.push(open.at(-1) === true);
      else if ('<{'.includes(text)) open.push(false);
      else if (')]>}'.includes(text)) open.pop();
    }
    return open.at(-1) === true;
  });
}

function printOpaque(printer: ElementPrinter, name: string, body: OpaqueBody): void {
  const [pieces, children, spellings] = body;
  const isDotted = fitsAfterDot(body);
  const isWithinLocation = children.some((child) => child instanceof LocationAttr) ? cutsWithinLocation(pieces) : [];
  printer.text(`${name}${isDotted ? '.' : '<'}${pieces[0]}`);
  children.forEach((child, i) => {
    if (spellings[i] !== undefined) printer.text(spellings[i]);
    else if (child instanceof LocationAttr && isWithinLocation[i]) child.printNested(printer);
    else printer.element(child);
    if (child instanceof DenseResourceElementsAttr) printer.useResource(child.key);
    printer.text(pieces[i + 1]);
  });
  if (!isDotted) printer.text('>');
}

/** A type of a dialect that has no definition here. */
export class OpaqueType extends Type {
  constructor(
    readonly dialect: string,
    readonly body: OpaqueBody,
  ) {
    super();
  }

  static get(context: Context, dialect: string, body: OpaqueBody): OpaqueType {
    return context.intern(OpaqueType, dialect, body);
  }

  /** An upstream type may have the interface that allows it. `mlir-opt` knows that an unregistered one has none. */
  override canBeElementOf(): boolean {
    return isUpstreamDialect(this.dialect);
  }

  override children(): readonly Element[] {
    return this.body[1];
  }

  override withChildren(context: Context, children: readonly Element[]): OpaqueType {
    return OpaqueType.get(context, this.dialect, replaceChildren(this.body, children));
  }

  print(printer: ElementPrinter): void {
    printOpaque(printer, `!${this.dialect}`, this.body);
  }
}

/** An attribute of a dialect that has no definition here. */
export class OpaqueAttr extends Attribute {
  constructor(
    readonly dialect: string,
    readonly body: OpaqueBody,
    override readonly type: Type | undefined,
  ) {
    super();
  }

  static get(context: Context, dialect: string, body: OpaqueBody, type?: Type): OpaqueAttr {
    return context.intern(OpaqueAttr, dialect, body, type === noneType ? undefined : type);
  }

  override children(): readonly Element[] {
    return this.type ? [...this.body[1], this.type] : this.body[1];
  }

  override withChildren(context: Context, children: readonly Element[]): OpaqueAttr {
    const count = this.body[1].length;
    const body = replaceChildren(this.body, children.slice(0, count));
    return OpaqueAttr.get(context, this.dialect, body, children[count] as Type | undefined);
  }

  /** Debug information is a graph, which would grow exponentially if it were written out as a tree. */
  override aliasName(): string | undefined {
    const opening = this.body[0][0];
    if (this.dialect === 'llvm') return LLVM_ALIASED.exec(opening)?.[0];
    return this.dialect === 'sparse_tensor' && opening.startsWith('encoding<') ? 'sparse' : undefined;
  }

  print(printer: ElementPrinter): void {
    printOpaque(printer, `#${this.dialect}`, this.body);
  }
}
