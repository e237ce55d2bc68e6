import { IntegerAttr } from './attributes.ts';
import type { Context } from './context.ts';
import { type Attribute, type Element, Type } from './element.ts';
import type { ElementPrinter } from './element-printer.ts';

/** A size, stride or offset that is only known at run time, written `?`. */
export const DYNAMIC = -(2n ** 63n);

export type Shape = readonly bigint[];

export function printExtent(printer: ElementPrinter, extent: bigint): void {
  if (extent === DYNAMIC) printer.text('?');
  else printer.integer(extent);
}

/** `[2, 3]`, as messages show a shape or an index. */
export function spellList(numbers: readonly (bigint | number)[]): string {
  return `[${numbers.join(', ')}]`;
}

/** A vector, a tensor or a memref. */
export abstract class ShapedType extends Type {
  /** Undefined where the rank is unknown. */
  abstract readonly shape: Shape | undefined;
  abstract readonly elementType: Type;

  abstract withElementType(context: Context, elementType: Type): ShapedType;

  /** The ranked type of this family with that shape. A memref loses its layout. */
  abstract withShape(context: Context, shape: Shape): ShapedType;

  hasStaticShape(): boolean {
    return this.shape !== undefined && !this.shape.includes(DYNAMIC);
  }

  /** The shape must be static. */
  elementCount(): bigint {
    return this.shape!.reduce((count, size) => count * size, 1n);
  }

  override children(): readonly Element[] {
    return [this.elementType];
  }

  override withChildren(context: Context, [elementType]: readonly Element[]): ShapedType {
    return this.withElementType(context, elementType as Type);
  }

  /** Writes all but what follows the element type. */
  protected printOpening(printer: ElementPrinter, keyword: string): void {
    printer.text(keyword);
    printer.text(this.shape ? '<' : '<*x');
    for (const size of this.shape ?? []) {
      printExtent(printer, size);
      printer.text('x');
    }
    printer.type(this.elementType);
  }
}

export function elementTypeOrSelf(type: Type): Type {
  return type instanceof ShapedType ? type.elementType : type;
}

export class VectorType extends ShapedType {
  constructor(
    readonly shape: Shape,
    readonly elementType: Type,
    /** For each dimension, whether its size is multiplied by a constant of the hardware. */
    readonly scalableDims: readonly boolean[],
  ) {
    super();
  }

  static get(context: Context, shape: Shape, elementType: Type, scalableDims?: readonly boolean[]): VectorType {
    return context.intern(VectorType, shape, elementType, scalableDims ?? shape.map(() => false));
  }

  isScalable(): boolean {
    return this.scalableDims.includes(true);
  }

  withElementType(context: Context, elementType: Type): VectorType {
    return VectorType.get(context, this.shape, elementType, this.scalableDims);
  }

  withShape(context: Context, shape: Shape): VectorType {
    const scalableDims = shape.length === this.shape.length ? this.scalableDims : undefined;
    return VectorType.get(context, shape, this.elementType, scalableDims);
  }

  print(printer: ElementPrinter): void {
    printer.text('vector<');
    this.shape.forEach((size, i) => {
      if (this.scalableDims[i]) printer.text('[');
      printer.integer(size);
      printer.text(this.scalableDims[i] ? ']x' : 'x');
    });
    printer.type(this.elementType);
    printer.text('>');
  }
}

/** A ranked or unranked tensor. */
export abstract class TensorType extends ShapedType {
  declare private readonly isTensor: true;
  abstract readonly encoding: Attribute | undefined;

  withShape(context: Context, shape: Shape): RankedTensorType {
    return RankedTensorType.get(context, shape, this.elementType, this.encoding);
  }

  print(printer: ElementPrinter): void {
    this.printOpening(printer, 'tensor');
    if (this.encoding) {
      printer.text(', ');
      printer.attribute(this.encoding);
    }
    printer.text('>');
  }
}

export class RankedTensorType extends TensorType {
  constructor(
    readonly shape: Shape,
    readonly elementType: Type,
    readonly encoding: Attribute | undefined,
  ) {
    super();
  }

  static get(context: Context, shape: Shape, elementType: Type, encoding?: Attribute): RankedTensorType {
    return context.intern(RankedTensorType, shape, elementType, encoding);
  }

  withElementType(context: Context, elementType: Type): RankedTensorType {
    return RankedTensorType.get(context, this.shape, elementType, this.encoding);
  }

  override children(): readonly Element[] {
    return this.encoding ? [this.elementType, this.encoding] : [this.elementType];
  }

  override withChildren(context: Context, [elementType, encoding]: readonly Element[]): RankedTensorType {
    return RankedTensorType.get(context, this.shape, elementType as Type, encoding as Attribute | undefined);
  }
}

export class UnrankedTensorType extends TensorType {
  readonly shape = undefined;
  readonly encoding = undefined;

  constructor(readonly elementType: Type) {
    super();
  }

  static get(context: Context, elementType: Type): UnrankedTensorType {
    return context.intern(UnrankedTensorType, elementType);
  }

  withElementType(context: Context, elementType: Type): UnrankedTensorType {
    return UnrankedTensorType.get(context, elementType);
  }
}

/** A ranked or unranked memref. */
export abstract class BaseMemRefType extends ShapedType {
  /** Undefined for the identity layout. */
  abstract readonly layout: Attribute | undefined;
  /** Undefined for the default space. */
  abstract readonly memorySpace: Attribute | undefined;

  withShape(context: Context, shape: Shape): MemRefType {
    return MemRefType.get(context, shape, this.elementType, undefined, this.memorySpace);
  }

  override children(): readonly Element[] {
    return [this.elementType, this.layout, this.memorySpace].filter((child) => child !== undefined);
  }

  print(printer: ElementPrinter): void {
    this.printOpening(printer, 'memref');
    for (const attribute of [this.layout, this.memorySpace]) {
      if (!attribute) continue;
      printer.text(', ');
      printer.attribute(attribute, 'may');
    }
    printer.text('>');
  }
}

function unlessDefaultSpace(memorySpace: Attribute | undefined): Attribute | undefined {
  return memorySpace instanceof IntegerAttr && memorySpace.value === 0n ? undefined : memorySpace;
}

export class MemRefType extends BaseMemRefType {
  constructor(
    readonly shape: Shape,
    readonly elementType: Type,
    readonly layout: Attribute | undefined,
    readonly memorySpace: Attribute | undefined,
  ) {
    super();
  }

  /** An identity map and memory space 0 are the defaults, and are dropped. */
  static get(context: Context, shape: Shape, elementType: Type, layout?: Attribute, space?: Attribute): MemRefType {
    const ownLayout = layout?.isIdentityLayout() ? undefined : layout;
    return context.intern(MemRefType, shape, elementType, ownLayout, unlessDefaultSpace(space));
  }

  withElementType(context: Context, elementType: Type): MemRefType {
    return MemRefType.get(context, this.shape, elementType, this.layout, this.memorySpace);
  }

  override withChildren(context: Context, [elementType, ...rest]: readonly Element[]): MemRefType {
    const attributes = rest as Attribute[];
    const [layout, memorySpace] = this.layout ? attributes : [undefined, ...attributes];
    return MemRefType.get(context, this.shape, elementType as Type, layout, memorySpace);
  }
}

export class UnrankedMemRefType extends BaseMemRefType {
  readonly shape = undefined;
  readonly layout = undefined;

  constructor(
    readonly elementType: Type,
    readonly memorySpace: Attribute | undefined,
  ) {
    super();
  }

  static get(context: Context, elementType: Type, memorySpace?: Attribute): UnrankedMemRefType {
    return context.intern(UnrankedMemRefType, elementType, unlessDefaultSpace(memorySpace));
  }

  withElementType(context: Context, elementType: Type): UnrankedMemRefType {
    return UnrankedMemRefType.get(context, elementType, this.memorySpace);
  }

  override withChildren(context: Context, [elementType, memorySpace]: readonly Element[]): UnrankedMemRefType {
    return UnrankedMemRefType.get(context, elementType as Type, memorySpace as Attribute | undefined);
  }
}
