import type { Context } from '../context.ts';
import type { Element } from '../element.ts';
import type { ElementPrinter } from '../element-printer.ts';
import type { ShapedType } from '../shaped-types.ts';
import { ElementsAttr } from './dense.ts';

/** A flag, a byte string, or a blob, whose first four bytes are its alignment. */
export type ResourceValue = boolean | string | Uint8Array;

export type ResourceEntry = readonly [key: string, value: ResourceValue];

/** What the `{-# ... #-}` sections of a context's input hold. Get it with `context.extension(Resources)`. */
export class Resources {
  /** The data of `dense_resource` attributes, by key. Only those in use are printed. */
  readonly blobs = new Map<string, Uint8Array>();
  /** The entries of dialects that we don't model, by dialect. We cannot tell which are in use, so all are printed. */
  readonly opaque = new Map<string, ResourceEntry[]>();
  /** The entries that belong to tools, by group. */
  readonly external = new Map<string, ResourceEntry[]>();
}

/** `dense_resource<key>`: elements whose data is in `Resources.blobs`, or nowhere. */
export class DenseResourceElementsAttr extends ElementsAttr {
  constructor(
    readonly type: ShapedType,
    readonly key: string,
  ) {
    super();
  }

  static get(context: Context, type: ShapedType, key: string): DenseResourceElementsAttr {
    return context.intern(DenseResourceElementsAttr, type, key);
  }

  override children(): readonly Element[] {
    return [this.type];
  }

  override withChildren(context: Context, [type]: readonly ShapedType[]): DenseResourceElementsAttr {
    return DenseResourceElementsAttr.get(context, type, this.key);
  }

  print(printer: ElementPrinter): void {
    printer.useResource(this.key);
    printer.text('dense_resource<');
    printer.keywordOrString(this.key);
    printer.text('>');
  }
}
