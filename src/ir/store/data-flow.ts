import { type DictionaryAttr, emptyDictionary } from '../attributes.ts';
import type { Attribute, Type } from '../element.ts';
import type { Block, Loc, Op, Region, Signature, Use, Value } from '../handles.ts';
import type { OpDefinition } from '../op-definition.ts';
import { noneType } from '../types.ts';
import { StoreReader } from './reader.ts';
import { BlockField, grown, OpField, RegionField, UseField, ValueField } from './rows.ts';
import { SignatureField } from './signatures.ts';

const NONE: readonly never[] = [];

/** Makes entities, and changes what they hold and use. Where they lie is the next layer's job. */
export class DataFlowStore extends StoreReader {
  private useLimit = 1;
  private regionLimit = 1;
  private listLimit = 0;

  /** A new op, in no block yet. `regions` must have no owner. `Builder.create` is the typed way to this. */
  createOp(
    definition: OpDefinition,
    location: Loc,
    operands: readonly Value[],
    resultTypes: readonly Type[],
    properties: Attribute | undefined,
    attributes: DictionaryAttr = emptyDictionary,
    successors: readonly Block[] = NONE,
    regions: readonly Region[] = NONE,
  ): Op {
    const op = this.opLimit++ as Op;
    const row = op * OpField.Size;
    if (row + OpField.Size > this.opRows.length) this.opRows = grown(this.opRows, row + OpField.Size);
    const rows = this.opRows;
    while (this.definitions.length <= definition.id) this.definitions.push(undefined);
    this.definitions[definition.id] = definition;
    rows[row + OpField.Kind] = definition.id;
    rows[row + OpField.Location] = location;
    rows[row + OpField.Properties] = properties === undefined ? 0 : properties.id;
    rows[row + OpField.Attributes] = attributes.id;
    rows[row + OpField.FirstResult] = this.valueLimit;
    rows[row + OpField.ResultCount] = resultTypes.length;
    for (let i = 0; i < resultTypes.length; i++) this.createValue(resultTypes[i].id, op, i);
    rows[row + OpField.FirstOperand] = this.useLimit;
    rows[row + OpField.OperandCount] = operands.length;
    for (let i = 0; i < operands.length; i++) this.createUse(op, operands[i]);
    if (successors.length > 0 || regions.length > 0) this.attach(op, successors, regions);
    return op;
  }

  /** Whether the start of `operands` has the types that `signature` asks for. */
  suitsSignature(signature: Signature, operands: readonly Value[]): boolean {
    const { valueRows, signatures } = this;
    const { words } = signatures;
    const start = signatures.startOf(signature);
    for (let i = words[start + SignatureField.OperandCount] - 1; i >= 0; i--) {
      const type = valueRows[operands[i] * ValueField.Size + ValueField.Type];
      if (type !== words[start + SignatureField.Types + i]) return false;
    }
    return true;
  }

  /** A new op with `signature`, which its operands must suit. It takes as many of `operands` as it needs. */
  createLike(
    signature: Signature,
    location: Loc,
    operands: readonly Value[],
    successors: readonly Block[] = NONE,
    regions: readonly Region[] = NONE,
  ): Op {
    const op = this.opLimit++ as Op;
    const row = op * OpField.Size;
    if (row + OpField.Size > this.opRows.length) this.opRows = grown(this.opRows, row + OpField.Size);
    const { opRows: rows, signatures } = this;
    const { words } = signatures;
    const start = signatures.startOf(signature);
    const operandCount = words[start + SignatureField.OperandCount];
    const resultCount = words[start + SignatureField.ResultCount];
    rows[row + OpField.Kind] = words[start + SignatureField.Kind];
    rows[row + OpField.Location] = location;
    rows[row + OpField.Properties] = words[start + SignatureField.Properties];
    rows[row + OpField.Attributes] = words[start + SignatureField.Attributes];
    rows[row + OpField.Signature] = signature;
    rows[row + OpField.FirstResult] = this.valueLimit;
    rows[row + OpField.ResultCount] = resultCount;
    const resultTypes = start + SignatureField.Types + operandCount;
    for (let i = 0; i < resultCount; i++) this.createValue(words[resultTypes + i], op, i);
    rows[row + OpField.FirstOperand] = this.useLimit;
    rows[row + OpField.OperandCount] = operandCount;
    for (let i = 0; i < operandCount; i++) this.createUse(op, operands[i]);
    if (successors !== NONE || regions !== NONE) this.attach(op, successors, regions);
    return op;
  }

  private attach(op: Op, successors: readonly Block[], regions: readonly Region[]): void {
    const list = this.createList(regions.length + 1);
    this.lists[list + regions.length] = this.useLimit;
    this.opRows[op * OpField.Size + OpField.SuccessorCount] = successors.length;
    for (let i = 0; i < successors.length; i++) this.createUse(op, this.label(successors[i]));
    this.opRows[op * OpField.Size + OpField.Regions] = list;
    this.opRows[op * OpField.Size + OpField.RegionCount] = regions.length;
    for (let i = 0; i < regions.length; i++) {
      this.lists[list + i] = regions[i];
      this.regionRows[regions[i] * RegionField.Size + RegionField.Owner] = op;
    }
  }

  /** A new block, in no region yet. */
  createBlock(): Block {
    const block = this.blockLimit++ as Block;
    const end = this.blockLimit * BlockField.Size;
    if (end > this.blockRows.length) this.blockRows = grown(this.blockRows, end);
    const label = this.createValue(noneType.id, -block, 0);
    this.blockRows[block * BlockField.Size + BlockField.Label] = label;
    return block;
  }

  /** A new empty region, with no owner yet. */
  createRegion(): Region {
    const end = ++this.regionLimit * RegionField.Size;
    if (end > this.regionRows.length) this.regionRows = grown(this.regionRows, end);
    return (this.regionLimit - 1) as Region;
  }

  /** A value with no definition, to stand for one that is still to come. */
  createPlaceholder(type: Type): Value {
    return this.createValue(type.id, 0, 0);
  }

  setLocation(op: Op, location: Loc): void {
    this.opRows[op * OpField.Size + OpField.Location] = location;
  }

  setProperties(op: Op, properties: Attribute | undefined): void {
    this.opRows[op * OpField.Size + OpField.Properties] = properties?.id ?? 0;
    this.forgetSignature(op);
  }

  /** Sets or removes one property. */
  setProperty(op: Op, name: string, value: Attribute | undefined): void {
    const properties = this.properties(op).with(this.context, name, value);
    this.setProperties(op, properties.size > 0 ? properties : undefined);
  }

  setAttributes(op: Op, attributes: DictionaryAttr): void {
    this.opRows[op * OpField.Size + OpField.Attributes] = attributes.id;
    this.forgetSignature(op);
  }

  setType(value: Value, type: Type): void {
    this.valueRows[value * ValueField.Size + ValueField.Type] = type.id;
    const definition = this.definingOp(value);
    if (definition) this.forgetSignature(definition);
    for (let use = this.firstUse(value); use; use = this.nextUse(use)) this.forgetSignature(this.user(use));
  }

  setUse(use: Use, value: Value): void {
    const oldType = this.valueRows[this.usedValue(use) * ValueField.Size + ValueField.Type];
    if (oldType !== this.valueRows[value * ValueField.Size + ValueField.Type]) this.forgetSignature(this.user(use));
    this.unlink(use);
    this.link(use, value);
  }

  setOperand(op: Op, index: number, value: Value): void {
    this.setUse(this.operandUse(op, index), value);
  }

  /** Replaces the whole operand list, and with it the op's `Use` handles. It knows nothing of segment sizes. */
  setOperands(op: Op, values: readonly Value[]): void {
    const count = this.operandCount(op);
    const fits = values.length <= count;
    this.forgetSignature(op);
    for (let i = fits ? values.length : 0; i < count; i++) this.unlink(this.operandUse(op, i));
    this.opRows[op * OpField.Size + OpField.OperandCount] = values.length;
    if (!fits) this.opRows[op * OpField.Size + OpField.FirstOperand] = this.useLimit;
    for (let i = 0; i < values.length; i++) {
      if (fits) this.setOperand(op, i, values[i]);
      else this.createUse(op, values[i]);
    }
  }

  setSuccessor(op: Op, index: number, block: Block): void {
    this.setUse(this.successorUse(op, index), this.label(block));
  }

  replaceAllUses(from: Value, to: Value): void {
    if (from === to) return;
    for (let use = this.firstUse(from); use; use = this.firstUse(from)) this.setUse(use, to);
  }

  /** Makes every edge into `from` lead to `to`. */
  redirectEdges(from: Block, to: Block): void {
    this.replaceAllUses(this.label(from), this.label(to));
  }

  /** Inserts an argument, by default at the end. */
  addArgument(block: Block, type: Type, location: Loc, index = this.argumentCount(block)): Value {
    const count = this.argumentCount(block);
    // A list has room up to the next power of two, so that adding one at a time stays linear.
    if ((count & (count - 1)) === 0) {
      const old = this.blockRows[block * BlockField.Size + BlockField.Arguments];
      const list = this.createList(Math.max(1, count * 2) * 2);
      for (let i = 0; i < count * 2; i++) this.lists[list + i] = this.lists[old + i];
      this.blockRows[block * BlockField.Size + BlockField.Arguments] = list;
    }
    this.blockRows[block * BlockField.Size + BlockField.ArgumentCount] = count + 1;
    for (let i = count; i > index; i--) this.moveArgument(block, i - 1, i);
    const value = this.createValue(type.id, -block, index);
    this.lists[this.argumentSlot(block, index)] = value;
    this.setArgumentLocation(value, location);
    return value;
  }

  /** Erases the arguments that `shouldErase` picks. Their uses must be gone, or about to go. */
  eraseArguments(block: Block, shouldErase: (argument: Value, index: number) => boolean): void {
    let kept = 0;
    this.arguments(block).forEach((argument, index) => {
      if (!shouldErase(argument, index)) this.moveArgument(block, index, kept++);
    });
    this.blockRows[block * BlockField.Size + BlockField.ArgumentCount] = kept;
  }

  setArgumentLocation(argument: Value, location: Loc): void {
    this.lists[this.argumentSlot(this.definingBlock(argument)!, this.valueIndex(argument)) + 1] = location;
  }

  private moveArgument(block: Block, from: number, to: number): void {
    const source = this.argumentSlot(block, from);
    const target = this.argumentSlot(block, to);
    this.lists[target] = this.lists[source];
    this.lists[target + 1] = this.lists[source + 1];
    this.valueRows[this.lists[target] * ValueField.Size + ValueField.Index] = to;
  }

  /** Takes the op's operands and successors away, so that ops which use each other can be erased in any order. */
  dropUses(op: Op): void {
    for (let i = this.operandCount(op) - 1; i >= 0; i--) this.unlink(this.operandUse(op, i));
    for (let i = this.successorCount(op) - 1; i >= 0; i--) this.unlink(this.successorUse(op, i));
    this.opRows[op * OpField.Size + OpField.OperandCount] = 0;
    this.opRows[op * OpField.Size + OpField.SuccessorCount] = 0;
    this.forgetSignature(op);
  }

  private forgetSignature(op: Op): void {
    this.opRows[op * OpField.Size + OpField.Signature] = 0;
  }

  private createValue(typeId: number, owner: number, index: number): Value {
    const value = this.valueLimit++;
    const row = value * ValueField.Size;
    if (row + ValueField.Size > this.valueRows.length) this.valueRows = grown(this.valueRows, row + ValueField.Size);
    const rows = this.valueRows;
    rows[row + ValueField.Type] = typeId;
    rows[row + ValueField.Owner] = owner;
    rows[row + ValueField.Index] = index;
    return value as Value;
  }

  private createUse(owner: Op, value: Value): void {
    const use = this.useLimit++ as Use;
    const end = this.useLimit * UseField.Size;
    if (end > this.useRows.length) this.useRows = grown(this.useRows, end);
    this.useRows[use * UseField.Size + UseField.Owner] = owner;
    this.link(use, value);
  }

  private createList(length: number): number {
    this.listLimit += length;
    if (this.listLimit > this.lists.length) this.lists = grown(this.lists, this.listLimit);
    return this.listLimit - length;
  }

  private link(use: Use, value: Value): void {
    const rows = this.useRows;
    const next = this.valueRows[value * ValueField.Size + ValueField.FirstUse];
    rows[use * UseField.Size + UseField.Value] = value;
    rows[use * UseField.Size + UseField.Previous] = 0;
    rows[use * UseField.Size + UseField.Next] = next;
    if (next !== 0) rows[next * UseField.Size + UseField.Previous] = use;
    this.valueRows[value * ValueField.Size + ValueField.FirstUse] = use;
  }

  private unlink(use: Use): void {
    const rows = this.useRows;
    const previous = rows[use * UseField.Size + UseField.Previous];
    const next = rows[use * UseField.Size + UseField.Next];
    if (next !== 0) rows[next * UseField.Size + UseField.Previous] = previous;
    if (previous !== 0) rows[previous * UseField.Size + UseField.Next] = next;
    else this.valueRows[this.usedValue(use) * ValueField.Size + ValueField.FirstUse] = next;
  }
}
