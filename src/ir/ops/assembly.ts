import { type DictionaryAttr, emptyDictionary } from '../attributes.ts';
import type { Type } from '../element.ts';
import type { Block, Loc, Op, Region, Value } from '../handles.ts';
import type { OpDefinition } from '../op-definition.ts';
import type { Store } from '../store/store.ts';
import { type PropertyValues, propertyDictionary, sizesAttribute, takeInherent } from './properties.ts';
import { type GroupTypes, type InferenceStep, inferTypes, planInference } from './type-inference.ts';

const NO_TYPES: readonly Type[] = [];

/** An op in the making. A builder's arguments and a format's parser both fill one. */
export class OpParts {
  readonly operands: Value[] = [];
  /** By type slot. */
  readonly types: (GroupTypes | undefined)[];
  readonly properties: PropertyValues;
  /** Without inherent ones. */
  attributes: DictionaryAttr = emptyDictionary;
  /** All result types at once, in place of their slots. */
  resultTypes: readonly Type[] | undefined = undefined;
  successors: Block[] | undefined = undefined;
  regions: Region[] | undefined = undefined;

  constructor(
    readonly ir: Store,
    readonly definition: OpDefinition,
  ) {
    const { operands, results, properties } = definition.layout;
    this.types = new Array(operands.all.length + results.all.length);
    this.properties = new Array(properties.length);
  }

  setAttributes(attributes: DictionaryAttr): void {
    this.attributes = takeInherent(this.ir.context, this.definition.layout, attributes, this.properties);
  }

  setSizes(property: string, sizes: readonly number[]): void {
    this.properties[this.definition.layout.propertyIndex(property)] = sizesAttribute(this.ir.context, sizes);
  }

  addSuccessors(blocks: Block | readonly Block[]): void {
    this.successors = appended(this.successors, blocks);
  }

  addRegions(regions: Region | readonly Region[]): void {
    this.regions = appended(this.regions, regions);
  }

  /** The op, in no block yet. Types that can be inferred must have been. */
  create(location: Loc): Op {
    const { ir, definition } = this;
    const resultTypes = this.resultTypes ?? this.collectResultTypes();
    const properties = propertyDictionary(ir.context, definition.layout, this.properties);
    const { operands, attributes, successors, regions } = this;
    return ir.createOp(definition, location, operands, resultTypes, properties, attributes, successors, regions);
  }

  private collectResultTypes(): readonly Type[] {
    const { operands, results } = this.definition.layout;
    const first = operands.all.length;
    if (results.all.length === 1 && results.isFixed && this.types[first] && !Array.isArray(this.types[first])) {
      return [this.types[first] as Type];
    }
    if (results.all.length === 0) return NO_TYPES;
    const lists: (readonly Type[])[] = [];
    for (let i = 0; i < results.all.length; i++) {
      const types = this.types[first + i];
      if (types === undefined && this.definition.hooks.inferResultTypes) return this.inferResultTypes();
      if (types === undefined && results.all[i].arity === 'single') {
        throw new Error(`${this.definition.name} needs the type of '${results.all[i].name}'`);
      }
      lists.push(types === undefined ? [] : Array.isArray(types) ? types : [types]);
    }
    if (results.segmentsProperty)
      this.setSizes(
        results.segmentsProperty,
        lists.map((list) => list.length),
      );
    return lists.length === 1 ? lists[0] : ([] as Type[]).concat(...lists);
  }

  private inferResultTypes(): readonly Type[] {
    const { ir, definition } = this;
    const properties = propertyDictionary(ir.context, definition.layout, this.properties.slice()) ?? emptyDictionary;
    return definition.hooks.inferResultTypes!(ir.typesOf(this.operands), properties, ir.context);
  }
}

function appended<Handle extends number>(
  list: Handle[] | undefined,
  more: Handle | readonly Handle[],
): Handle[] | undefined {
  if (typeof more === 'number') {
    if (list === undefined) return [more];
    list.push(more);
  } else for (let i = 0; i < more.length; i++) list = appended(list, more[i]);
  return list;
}

export type OpFactory = (ir: Store, location: Loc, args: Record<string, unknown>) => Op;

/** Makes the function that builds an op from named arguments. */
export function makeFactory(definition: OpDefinition): OpFactory {
  const { operands, results, properties, regions, successors } = definition.layout;
  const steps: InferenceStep[] = planInference(definition, new Set(operands.all.keys()));
  return (ir, location, args) => {
    const parts = new OpParts(ir, definition);
    if (operands.isFixed) addSingleOperands(parts, args);
    else addOperandGroups(parts, args);
    for (let i = 0; i < results.all.length; i++) {
      parts.types[operands.all.length + i] = args[results.all[i].name] as GroupTypes | undefined;
    }
    for (let i = 0; i < properties.length; i++) {
      const value = args[properties[i].name];
      if (value !== undefined) parts.properties[i] = properties[i].constraint.encode(ir.context, value);
    }
    if (args.attributes) parts.setAttributes(args.attributes as DictionaryAttr);
    for (let i = 0; i < successors.all.length; i++) parts.addSuccessors(args[successors.all[i].name] as Block);
    for (let i = 0; i < regions.all.length; i++) {
      const { name, arity } = regions.all[i];
      parts.addRegions((args[name] as Region | undefined) ?? (arity === 'single' ? ir.createRegion() : []));
    }
    inferTypes(ir.context, steps, parts.types, parts.properties);
    return parts.create(location);
  };
}

function addSingleOperands(parts: OpParts, args: Record<string, unknown>): void {
  const groups = parts.definition.layout.operands.all;
  for (let i = 0; i < groups.length; i++) {
    const value = args[groups[i].name] as Value;
    parts.operands.push(value);
    parts.types[i] = parts.ir.typeOf(value);
  }
}

function addOperandGroups(parts: OpParts, args: Record<string, unknown>): void {
  const { all, segmentsProperty } = parts.definition.layout.operands;
  const sizes = new Array<number>(all.length);
  for (let slot = 0; slot < all.length; slot++) {
    const { name, sizesProperty } = all[slot];
    let given = args[name] as Value | readonly Value[] | undefined;
    if (sizesProperty) {
      const lists = (given ?? []) as unknown as Value[][];
      parts.setSizes(
        sizesProperty,
        lists.map((list) => list.length),
      );
      given = lists.flat();
    }
    const start = parts.operands.length;
    if (typeof given === 'number') parts.operands.push(given);
    else for (let i = 0; given && i < given.length; i++) parts.operands.push(given[i]);
    sizes[slot] = parts.operands.length - start;
    if (sizes[slot] > 0) parts.types[slot] = parts.ir.typeOf(parts.operands[start]);
  }
  if (segmentsProperty) parts.setSizes(segmentsProperty, sizes);
}
