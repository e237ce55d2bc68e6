import { type AttrConstraint, I32ArrayProperty } from '../constraints/attributes.ts';
import type { TypeConstraint } from '../constraints/types.ts';
import type { DenseArrayAttr } from '../elements/dense-array.ts';
import type { Op } from '../handles.ts';
import type { Store } from '../store/store.ts';
import type { PropertySpecs, RegionConstraint, RegionSpecs, SuccessorSpecs, ValueSpecs } from './spec.ts';

export const OPERAND_SEGMENTS = 'operandSegmentSizes';
export const RESULT_SEGMENTS = 'resultSegmentSizes';

export interface Group<Constraint> {
  readonly name: string;
  readonly arity: 'single' | 'optional' | 'variadic' | 'nested';
  readonly constraint: Constraint;
  /** For a nested group, the property with the lengths of its lists. */
  readonly sizesProperty: string | undefined;
}

export interface Property {
  readonly name: string;
  readonly arity: 'single' | 'optional' | 'filled' | 'implied';
  readonly constraint: AttrConstraint;
  readonly defaultValue: unknown;
  /** Whether it only records how operands or results divide into groups. */
  readonly holdsSizes: boolean;
}

/** How an op's flat list of operands, results, regions or successors divides into named groups. */
export class Groups<Constraint> {
  readonly all: readonly Group<Constraint>[];
  /** How many groups hold exactly one item. */
  readonly singleCount: number;
  /** The first group of varying length, or the number of groups. */
  readonly firstVarying: number;
  /** Where several groups vary, the property that holds all lengths. */
  readonly segmentsProperty: string | undefined;

  constructor(specs: Record<string, unknown>, segmentsProperty?: string) {
    this.all = Object.keys(specs).map((name) => {
      const spec = specs[name] as Partial<Group<Constraint>> & { of?: Constraint };
      const constraint = spec.of ?? (spec as Constraint);
      return { name, arity: spec.arity ?? 'single', constraint, sizesProperty: spec.sizesProperty };
    });
    this.singleCount = this.all.filter(({ arity }) => arity === 'single').length;
    this.firstVarying = this.isFixed ? this.all.length : this.all.findIndex(({ arity }) => arity !== 'single');
    this.segmentsProperty = this.all.length - this.singleCount > 1 ? segmentsProperty : undefined;
  }

  get isFixed(): boolean {
    return this.singleCount === this.all.length;
  }

  indexOf(name: string): number {
    return this.all.findIndex((group) => group.name === name);
  }

  /** Where a group starts among the op's `total` items. The start of the next group is its end. */
  start(ir: Store, op: Op, group: number, total: number): number {
    if (this.segmentsProperty === undefined) {
      return group <= this.firstVarying ? group : total - (this.all.length - group);
    }
    const sizes = sizesIn(ir, op, this.segmentsProperty);
    let start = 0;
    for (let i = 0; i < group; i++) start += sizes[i];
    return start;
  }
}

export function sizesIn(ir: Store, op: Op, property: string): readonly number[] {
  return (ir.property(op, property) as DenseArrayAttr).numbers;
}

export interface LayoutSpec {
  readonly operands?: ValueSpecs;
  readonly results?: ValueSpecs;
  readonly properties?: PropertySpecs;
  readonly regions?: RegionSpecs;
  readonly successors?: SuccessorSpecs;
}

/** An op definition's parts in the form that the derived code works from. */
export class OpLayout {
  readonly operands: Groups<TypeConstraint>;
  readonly results: Groups<TypeConstraint>;
  readonly regions: Groups<RegionConstraint>;
  readonly successors: Groups<unknown>;
  /** Sorted by name, like a dictionary. */
  readonly properties: readonly Property[];
  private lastNames: readonly string[] = [];

  constructor(
    /** That of its definition. */
    readonly id: number,
    spec: LayoutSpec,
  ) {
    this.operands = new Groups(spec.operands ?? {}, OPERAND_SEGMENTS);
    this.results = new Groups(spec.results ?? {}, RESULT_SEGMENTS);
    this.regions = new Groups(spec.regions ?? {});
    this.successors = new Groups(spec.successors ?? {});
    const property = (name: string, given: PropertySpecs[string], holdsSizes = false): Property =>
      'of' in given
        ? {
            name,
            arity: given.arity,
            constraint: given.of,
            defaultValue: 'value' in given ? given.value : undefined,
            holdsSizes,
          }
        : { name, arity: 'single', constraint: given, defaultValue: undefined, holdsSizes };
    const sizeNames = this.operands.all.map((group) => group.sizesProperty);
    sizeNames.push(this.operands.segmentsProperty, this.results.segmentsProperty);
    this.properties = [
      ...Object.entries(spec.properties ?? {}).map(([name, given]) => property(name, given)),
      ...sizeNames.flatMap((name) => (name ? [property(name, I32ArrayProperty, true)] : [])),
    ].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** Those of the properties that have a value. Ops in a row mostly have the same ones, and then share the list. */
  propertyNames(values: readonly unknown[]): readonly string[] {
    const { properties, lastNames } = this;
    let count = 0;
    let isSame = true;
    for (let i = 0; i < values.length; i++) {
      if (values[i] !== undefined) isSame &&= count < lastNames.length && lastNames[count++] === properties[i].name;
    }
    if (isSame && count === lastNames.length) return lastNames;
    this.lastNames = properties.filter((_, i) => values[i] !== undefined).map(({ name }) => name);
    return this.lastNames;
  }

  propertyIndex(name: string): number {
    for (let i = 0; i < this.properties.length; i++) if (this.properties[i].name === name) return i;
    return -1;
  }

  /** Operand groups and then result groups are numbered together as "type slots". Gives -1 for any other name. */
  typeSlot(name: string): number {
    const result = this.results.indexOf(name);
    return result < 0 ? this.operands.indexOf(name) : this.operands.all.length + result;
  }

  get typeSlots(): readonly Group<TypeConstraint>[] {
    return [...this.operands.all, ...this.results.all];
  }
}
