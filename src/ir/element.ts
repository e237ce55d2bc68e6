import type { Context } from './context.ts';
import { type ElementPrinter, StringPrinter } from './element-printer.ts';

const NO_CHILDREN: readonly Element[] = [];

/**
 * A type, an attribute or an affine expression: immutable and unique in its context, so equality is `===`.
 * Make one with its class's `get`, which goes through `Context.intern`.
 */
export abstract class Element {
  /** Its index in its context. The store keeps ids, not references. */
  id = 0;

  /** The types and attributes directly inside. Walks, replacement and aliases all derive from this. */
  children(): readonly Element[] {
    return NO_CHILDREN;
  }

  /** The same element around other children, given in the order of `children`. */
  withChildren(_context: Context, _children: readonly Element[]): Element {
    return this;
  }

  /** The name that the printer gives it at the top of the file, such as `map` for `#map`, `#map1` and so on. */
  aliasName(): string | undefined {
    return undefined;
  }

  /** Writes its syntax. Children go through `printer.type` and `printer.attribute`, which know about aliases. */
  abstract print(printer: ElementPrinter): void;

  /** Its syntax as messages show it: a byte string without aliases. */
  toString(): string {
    const printer = new StringPrinter();
    printer.element(this);
    return printer.result;
  }
}

export abstract class Type extends Element {
  declare readonly category: 'type';

  /** Whether a dialect's type may stand inside that builtin container. A tensor takes any. */
  canBeElementOf(_container: 'complex' | 'vector' | 'memref'): boolean {
    return false;
  }
}

export abstract class Attribute extends Element {
  declare readonly category: 'attribute';

  /**
   * The type of a typed attribute, such as `1 : i32`. `print` leaves out the trailing `: type`;
   * the printer adds it where `showsType` allows.
   */
  declare readonly type?: Type;

  /** Whether `: type` follows. Where `mayElide`, the reader assumes i64 and f64. */
  showsType(_mayElide: boolean): boolean {
    return this.type !== undefined;
  }

  /** Whether, as a memref's layout, it says the same as no layout. */
  isIdentityLayout(): boolean {
    return false;
  }
}
