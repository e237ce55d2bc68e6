import type { Context } from '../context.ts';
import { Element } from '../element.ts';
import type { ElementPrinter } from '../element-printer.ts';
import { abs, fitsSigned, gcd, toInt32 } from '../numbers/integer.ts';
import { printAffineExpr } from './print.ts';

/** Built by the functions of `arithmetic.ts`. A tree may be very deep, so go through it with `traversal.ts`. */
export type AffineExpr = AffineConstant | AffineVariable | AffineBinary;
export type AffineOperator = 'add' | 'mul' | 'mod' | 'floordiv' | 'ceildiv';

/** What an expression may hold somewhere. Most rules need one of these, so most expressions are soon passed over. */
export const enum Feature {
  /** A `floordiv`, `ceildiv` or `mod`. */
  Division = 1,
  /** A divisor that is not a positive constant. */
  DoubtfulDivisor = 2,
  /** A factor or a divisor that is not a constant. */
  SemiAffine = 4,
  /** A product of two dimensions, or a dimension in a divisor. */
  NonAffine = 8,
}

/** A set of variables has a bit for each of the first dimensions and symbols. The later ones of each kind share one. */
const OWN_BITS = 14;
const ALL_DIMS = (2 << OWN_BITS) - 1;
export const SHARED_BITS = variableBit(true, OWN_BITS) | variableBit(false, OWN_BITS);

export function variableBit(isDim: boolean, position: number): number {
  return (isDim ? 1 : 2 << OWN_BITS) << Math.min(position, OWN_BITS);
}

abstract class AffineNode extends Element {
  /** The first node whose newer operand this is. `NodeTable` finds most new nodes here, with no hashing. */
  firstParent: AffineBinary | undefined = undefined;

  constructor(
    readonly table: NodeTable,
    /** The `variableBit` of each variable that it names. */
    readonly variables: number,
    /** The largest number known to divide every value that it takes. Zero for the constant zero. */
    readonly knownDivisor: bigint,
    /** How many nodes it has when written out. */
    readonly size: number,
    readonly features = 0,
  ) {
    super();
  }

  get context(): Context {
    return this.table.context;
  }

  /** Whether it names no dimension. */
  get isSymbolic(): boolean {
    return (this.variables & ALL_DIMS) === 0;
  }

  has(feature: Feature): boolean {
    return (this.features & feature) !== 0;
  }

  print(this: AffineExpr, printer: ElementPrinter): void {
    printAffineExpr(printer, this);
  }
}

export class AffineConstant extends AffineNode {
  readonly kind = 'constant';

  constructor(
    table: NodeTable,
    /** Fits 64 bits, signed. */
    readonly value: bigint,
  ) {
    super(table, 0, abs(value), 1);
  }
}

export class AffineVariable extends AffineNode {
  constructor(
    table: NodeTable,
    readonly kind: 'dim' | 'symbol',
    readonly position: number,
  ) {
    super(table, variableBit(kind === 'dim', position), 1n, 1);
  }
}

export class AffineBinary extends AffineNode {
  /** The next node in its bucket of `NodeTable`. */
  sibling: AffineBinary | undefined = undefined;

  constructor(
    readonly kind: AffineOperator,
    readonly lhs: AffineExpr,
    readonly rhs: AffineExpr,
  ) {
    const features = lhs.features | rhs.features | ownFeatures(kind, lhs, rhs);
    super(lhs.table, lhs.variables | rhs.variables, divisorOf(kind, lhs, rhs), lhs.size + rhs.size + 1, features);
  }
}

function ownFeatures(kind: AffineOperator, lhs: AffineExpr, rhs: AffineExpr): number {
  if (kind === 'add') return 0;
  const isAffine = rhs.isSymbolic || (kind === 'mul' && lhs.isSymbolic);
  const degree = rhs.kind === 'constant' ? 0 : Feature.SemiAffine | (isAffine ? 0 : Feature.NonAffine);
  if (kind === 'mul') return degree;
  return degree | Feature.Division | (rhs.kind === 'constant' && rhs.value > 0n ? 0 : Feature.DoubtfulDivisor);
}

function divisorOf(kind: AffineOperator, lhs: AffineExpr, rhs: AffineExpr): bigint {
  const left = lhs.knownDivisor;
  const right = rhs.knownDivisor;
  if (left === 1n) return kind === 'mul' ? right : 1n;
  if (kind === 'add' || kind === 'mod') return right === 1n ? 1n : gcd(left, right);
  if (kind === 'mul') return fitsSigned(left * right, 64) ? left * right : left;
  return rhs.kind === 'constant' && right !== 0n && left % right === 0n ? left / right : 1n;
}

function isNode(node: AffineBinary, kind: AffineOperator, lhs: AffineExpr, rhs: AffineExpr): boolean {
  return node.lhs === lhs && node.rhs === rhs && node.kind === kind;
}

/** Inputs hold these nodes by the hundred thousand, so they are found by what they are made of, with no stored key. */
class NodeTable {
  /** Those that fit 32 bits go by their number, which is quicker to hash. */
  private readonly constants = new Map<number | bigint, AffineConstant>();
  /** By position. */
  private readonly dims: AffineVariable[] = [];
  private readonly symbols: AffineVariable[] = [];
  private buckets = new Array<AffineBinary | undefined>(64).fill(undefined);
  private count = 0;

  constructor(readonly context: Context) {}

  constant(value: bigint | number): AffineConstant {
    const key = typeof value === 'number' ? value : (toInt32(value) ?? value);
    return this.constants.get(key) ?? this.addConstant(key);
  }

  private addConstant(key: bigint | number): AffineConstant {
    return this.constants.getOrInsert(key, this.context.add(new AffineConstant(this, BigInt(key))));
  }

  variable(kind: AffineVariable['kind'], position: number): AffineVariable {
    const variables = kind === 'dim' ? this.dims : this.symbols;
    variables[position] ??= this.context.add(new AffineVariable(this, kind, position));
    return variables[position];
  }

  binary(kind: AffineOperator, lhs: AffineExpr, rhs: AffineExpr): AffineBinary {
    const newer = lhs.id > rhs.id ? lhs : rhs;
    newer.firstParent ??= this.context.add(new AffineBinary(kind, lhs, rhs));
    if (isNode(newer.firstParent, kind, lhs, rhs)) return newer.firstParent;
    for (let node = this.buckets[this.bucketOf(lhs, rhs)]; node !== undefined; node = node.sibling) {
      if (isNode(node, kind, lhs, rhs)) return node;
    }
    if (++this.count * 3 > this.buckets.length) this.grow();
    return this.insert(this.context.add(new AffineBinary(kind, lhs, rhs)));
  }

  private bucketOf(lhs: AffineExpr, rhs: AffineExpr): number {
    return (lhs.id + (Math.imul(rhs.id, 0x9e3779b1) >>> 8)) & (this.buckets.length - 1);
  }

  private insert(node: AffineBinary): AffineBinary {
    const bucket = this.bucketOf(node.lhs, node.rhs);
    node.sibling = this.buckets[bucket];
    this.buckets[bucket] = node;
    return node;
  }

  private grow(): void {
    const old = this.buckets;
    this.buckets = new Array(old.length * 4).fill(undefined);
    for (let node of old) {
      for (let next = node?.sibling; node; node = next, next = next?.sibling) this.insert(node);
    }
  }
}

/** The node as it is. `arithmetic.ts` has the functions that simplify. */
export function affineBinary(kind: AffineOperator, lhs: AffineExpr, rhs: AffineExpr): AffineBinary {
  return lhs.table.binary(kind, lhs, rhs);
}

/** `value` fits 64 bits, signed, or 32 if it is a number. */
export function affineConstant(context: Context, value: bigint | number): AffineConstant {
  return context.extension(NodeTable).constant(value);
}

export function affineDim(context: Context, position: number): AffineVariable {
  return context.extension(NodeTable).variable('dim', position);
}

export function affineSymbol(context: Context, position: number): AffineVariable {
  return context.extension(NodeTable).variable('symbol', position);
}

/** `count` dimensions from position `first` on. */
export function affineDims(context: Context, count: number, first = 0): AffineVariable[] {
  return Array.from({ length: count }, (_, i) => affineDim(context, first + i));
}

export function isConstantExpr(expr: AffineExpr, value: bigint): boolean {
  return expr.kind === 'constant' && expr.value === value;
}

/** Whether `expr` is `x + c`, `x * c` or the like, as `kind` says, for a constant `c`. */
export function hasConstantRhs(expr: AffineExpr, kind: AffineOperator): expr is AffineBinary & { rhs: AffineConstant } {
  return expr.kind === kind && expr.rhs.kind === 'constant';
}
