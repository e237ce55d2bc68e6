import type { DictionaryAttr } from '../attributes.ts';
import type { Type } from '../element.ts';
import type { Block, Loc, Op, Region } from '../handles.ts';
import type { OperandName, OpParser } from '../op-syntax.ts';
import { OpParts } from '../ops/assembly.ts';
import { type GroupTypes, type InferenceStep, inferTypes } from '../ops/type-inference.ts';
import type { TypesOf, Variable } from './grammar.ts';

/** What a format has read so far. Operands stay names until their types are known. */
export class ParseState extends OpParts {
  /** By operand group. */
  readonly names: (OperandName | OperandName[] | undefined)[] = new Array(this.definition.layout.operands.all.length);
  /** The attribute dictionary as written. Where it names a property, it wins over the rest of the syntax. */
  dictionary: DictionaryAttr | undefined = undefined;
  /** All operand types at once, in place of their slots. */
  private operandTypes: readonly Type[] | undefined = undefined;
  private regionGroups: Region[][] | undefined = undefined;
  private successorGroups: Block[][] | undefined = undefined;

  /** Stores a value in the form that a directive gives it. */
  set(element: Variable | TypesOf, value: unknown): void {
    switch (element.kind) {
      case 'operand': {
        const { sizesProperty } = this.definition.layout.operands.all[element.index];
        if (sizesProperty)
          this.setSizes(
            sizesProperty,
            (value as OperandName[][]).map((list) => list.length),
          );
        this.names[element.index] = sizesProperty ? (value as OperandName[][]).flat() : (value as OperandName[]);
        break;
      }
      case 'types':
        if (element.slot === 'operands') this.operandTypes = value as Type[];
        else if (element.slot === 'results') this.resultTypes = value as Type[];
        else
          this.types[element.slot] = Array.isArray((value as Type[][])[0])
            ? (value as Type[][]).flat()
            : (value as Type[]);
        break;
      case 'property':
        this.properties[element.index] = value as never;
        break;
      case 'region':
        this.regionGroups ??= [];
        this.regionGroups[element.index] = value as Region[];
        break;
      case 'successor':
        this.successorGroups ??= [];
        this.successorGroups[element.index] = value as Block[];
    }
  }

  /** What `ref(...)` hands to a directive. */
  get(element: Variable | TypesOf): unknown {
    const listOf = (items: unknown): unknown[] => ([] as unknown[]).concat(items ?? []);
    switch (element.kind) {
      case 'operand':
        return listOf(this.names[element.index]);
      case 'types':
        if (typeof element.slot === 'number') return listOf(this.types[element.slot]);
        return element.slot === 'operands' ? this.operandTypes : this.resultTypes;
      case 'property':
        return this.properties[element.index];
      case 'region':
        return listOf(this.regionGroups?.[element.index]);
      case 'successor':
        return listOf(this.successorGroups?.[element.index]);
    }
  }

  finish(parser: OpParser, steps: readonly InferenceStep[], location: Loc): Op {
    const { operands, regions, successors } = this.definition.layout;
    if (this.dictionary) this.setAttributes(this.dictionary);
    for (let i = 0; i < steps.length; i++) this.checkSource(parser, steps[i]);
    inferTypes(parser.context, steps, this.types, this.properties);
    if (this.operandTypes) {
      this.resolve(
        parser,
        this.names.flatMap((names) => names ?? []),
        this.operandTypes,
      );
    } else {
      for (let i = 0; i < this.names.length; i++) this.resolve(parser, this.names[i], this.types[i]);
    }
    if (operands.segmentsProperty) {
      const sizes: number[] = [];
      for (let i = 0; i < this.names.length; i++) {
        const names = this.names[i];
        sizes.push(Array.isArray(names) ? names.length : names ? 1 : 0);
      }
      this.setSizes(operands.segmentsProperty, sizes);
    }
    for (let i = 0; i < regions.all.length; i++) {
      this.addRegions(this.regionGroups?.[i] ?? (regions.all[i].arity === 'single' ? this.ir.createRegion() : []));
    }
    for (let i = 0; i < successors.all.length; i++) this.addSuccessors(this.successorGroups?.[i] ?? []);
    return this.create(location);
  }

  /** A type that another is derived from must meet its constraint before that is done. */
  private checkSource(parser: OpParser, { derive, fromSlot }: InferenceStep): void {
    if (!derive || fromSlot < 0) return;
    const type = this.types[fromSlot] as Type | undefined;
    const { name, constraint } = this.definition.layout.typeSlots[fromSlot];
    if (type === undefined || Array.isArray(type) || constraint.accepts(type)) return;
    parser.fail(`'${name}' must be ${constraint.summary}, but got '${type}'`, parser.nameOffset);
  }

  private resolve(
    parser: OpParser,
    names: OperandName | OperandName[] | undefined,
    types: GroupTypes | undefined,
  ): void {
    if (names === undefined) return;
    if (!Array.isArray(names) && types !== undefined && !Array.isArray(types)) {
      this.operands.push(parser.resolve(names, types as Type));
      return;
    }
    const list = Array.isArray(names) ? names : [names];
    const values = parser.resolveAll(list, types ?? [], list.length > 0 ? list[0].start : undefined);
    for (let i = 0; i < values.length; i++) this.operands.push(values[i]);
  }
}
