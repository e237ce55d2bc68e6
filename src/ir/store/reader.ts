import { DictionaryAttr, emptyDictionary } from '../attributes.ts';
import type { Context } from '../context.ts';
import type { Attribute, Element, Type } from '../element.ts';
import {
  type Block,
  type Loc,
  type Op,
  offsetOfLoc,
  type Region,
  type Signature,
  type Use,
  type Value,
} from '../handles.ts';
import { FileLineColLoc, type LocationAttr } from '../locations.ts';
import type { OpDefinition } from '../op-definition.ts';
import type { Source } from '../source.ts';
import type { ListTable } from './list-table.ts';
import { BlockField, OpField, RegionField, tableFor, UseField, ValueField } from './rows.ts';
import { SignatureField, SignatureTable } from './signatures.ts';

/**
 * The tables, and every question about them. Methods that give an array give a fresh copy. Each reads its rows itself:
 * a shared helper would double the calls that V8 has to interpret, and later inline, in every loop over the IR.
 */
export class StoreReader {
  protected opRows: Int32Array;
  protected valueRows: Int32Array;
  protected useRows: Int32Array;
  protected blockRows: Int32Array;
  protected regionRows: Int32Array;
  protected lists: Int32Array;
  protected readonly definitions: (OpDefinition | undefined)[];
  private readonly elements: readonly Element[];
  protected readonly signatures: ListTable;
  private signatureWords = new Int32Array(16);

  /** One more than the highest handle so far: the size for a side table. Handles are never reused. */
  opLimit = 1;
  valueLimit = 1;
  blockLimit = 1;

  /** `textSize` is how much of the source will be parsed into this store, as a hint for the tables' first size. */
  constructor(
    readonly context: Context,
    readonly source: Source,
    textSize = source.bytes.length,
  ) {
    const ops = 8 + Math.min(textSize / 8, 2 ** 24);
    this.opRows = tableFor(ops * OpField.Size);
    this.valueRows = tableFor(ops * ValueField.Size);
    this.useRows = tableFor(ops * 2 * UseField.Size);
    this.blockRows = tableFor(ops);
    this.regionRows = tableFor(ops / 2);
    this.lists = tableFor(ops);
    this.elements = context.elements;
    ({ lists: this.signatures, definitions: this.definitions } = context.extension(SignatureTable));
  }

  // Operations

  isErased(op: Op): boolean {
    return this.opRows[op * OpField.Size + OpField.Kind] === 0;
  }

  definitionId(op: Op): number {
    return this.opRows[op * OpField.Size + OpField.Kind];
  }

  definition(op: Op): OpDefinition {
    return this.definitions[this.opRows[op * OpField.Size + OpField.Kind]]!;
  }

  name(op: Op): string {
    return this.definition(op).name;
  }

  location(op: Op): Loc {
    return this.opRows[op * OpField.Size + OpField.Location] as Loc;
  }

  locationAttr(location: Loc): LocationAttr {
    const offset = offsetOfLoc(location);
    if (offset === undefined) return this.elements[location] as LocationAttr;
    const { line, column } = this.source.position(offset);
    return FileLineColLoc.get(this.context, this.source.name, line, column);
  }

  /** Absent where there are none. Only an opaque op can have something other than a dictionary. */
  rawProperties(op: Op): Attribute | undefined {
    return this.elements[this.opRows[op * OpField.Size + OpField.Properties]] as Attribute | undefined;
  }

  properties(op: Op): DictionaryAttr {
    const properties = this.rawProperties(op);
    return properties instanceof DictionaryAttr ? properties : emptyDictionary;
  }

  property(op: Op, name: string): Attribute | undefined {
    const properties = this.elements[this.opRows[op * OpField.Size + OpField.Properties]];
    return properties instanceof DictionaryAttr ? properties.get(name) : undefined;
  }

  /** The discardable attributes. */
  attributes(op: Op): DictionaryAttr {
    return this.elements[this.opRows[op * OpField.Size + OpField.Attributes]] as DictionaryAttr;
  }

  operandCount(op: Op): number {
    return this.opRows[op * OpField.Size + OpField.OperandCount];
  }

  operandUse(op: Op, index: number): Use {
    return (this.opRows[op * OpField.Size + OpField.FirstOperand] + index) as Use;
  }

  operand(op: Op, index: number): Value {
    const use = this.opRows[op * OpField.Size + OpField.FirstOperand] + index;
    return this.useRows[use * UseField.Size + UseField.Value] as Value;
  }

  operands(op: Op, start = 0, end = this.operandCount(op)): Value[] {
    const values = new Array<Value>(Math.max(0, end - start));
    for (let i = start; i < end; i++) values[i - start] = this.operand(op, i);
    return values;
  }

  operandType(op: Op, index: number): Type {
    return this.typeOf(this.operand(op, index));
  }

  operandTypes(op: Op): Type[] {
    return this.typesOf(this.operands(op));
  }

  resultCount(op: Op): number {
    return this.opRows[op * OpField.Size + OpField.ResultCount];
  }

  result(op: Op, index = 0): Value {
    return (this.opRows[op * OpField.Size + OpField.FirstResult] + index) as Value;
  }

  results(op: Op, start = 0, end = this.resultCount(op)): Value[] {
    const values = new Array<Value>(Math.max(0, end - start));
    for (let i = start; i < end; i++) values[i - start] = this.result(op, i);
    return values;
  }

  resultType(op: Op, index = 0): Type {
    return this.typeOf(this.result(op, index));
  }

  resultTypes(op: Op): Type[] {
    return this.typesOf(this.results(op));
  }

  /** Whether no result has a use. */
  isUnused(op: Op): boolean {
    const { opRows, valueRows } = this;
    const row = op * OpField.Size;
    for (let value = opRows[row + OpField.FirstResult], left = opRows[row + OpField.ResultCount]; left > 0; left--) {
      if (valueRows[value++ * ValueField.Size + ValueField.FirstUse] !== 0) return false;
    }
    return true;
  }

  successorCount(op: Op): number {
    return this.opRows[op * OpField.Size + OpField.SuccessorCount];
  }

  protected successorUse(op: Op, index: number): Use {
    return (this.lists[this.opRows[op * OpField.Size + OpField.Regions] + this.regionCount(op)] + index) as Use;
  }

  successor(op: Op, index: number): Block {
    return this.definingBlock(this.usedValue(this.successorUse(op, index)))!;
  }

  successors(op: Op): Block[] {
    const blocks = new Array<Block>(this.successorCount(op));
    for (let i = 0; i < blocks.length; i++) blocks[i] = this.successor(op, i);
    return blocks;
  }

  regionCount(op: Op): number {
    return this.opRows[op * OpField.Size + OpField.RegionCount];
  }

  region(op: Op, index = 0): Region {
    return this.lists[this.opRows[op * OpField.Size + OpField.Regions] + index] as Region;
  }

  regions(op: Op): Region[] {
    const regions = new Array<Region>(this.regionCount(op));
    for (let i = 0; i < regions.length; i++) regions[i] = this.region(op, i);
    return regions;
  }

  nextOp(op: Op): Op | undefined {
    return (this.opRows[op * OpField.Size + OpField.Next] as Op) || undefined;
  }

  previousOp(op: Op): Op | undefined {
    return (this.opRows[op * OpField.Size + OpField.Previous] as Op) || undefined;
  }

  parentBlock(op: Op): Block | undefined {
    return (this.opRows[op * OpField.Size + OpField.Block] as Block) || undefined;
  }

  parentRegion(op: Op): Region | undefined {
    return (
      (this.blockRows[
        this.opRows[op * OpField.Size + OpField.Block] * BlockField.Size + BlockField.Region
      ] as Region) || undefined
    );
  }

  parentOp(op: Op): Op | undefined {
    const region = this.blockRows[this.opRows[op * OpField.Size + OpField.Block] * BlockField.Size + BlockField.Region];
    return this.regionOwner(region as Region);
  }

  // Values and their uses. The newest use comes first, as in MLIR, whose passes' output depends on it.

  /** Only known where handles are checked. */
  isValueErased(value: Value): boolean {
    return !this.valueRows[value * ValueField.Size + ValueField.Type];
  }

  typeOf(value: Value): Type {
    return this.elements[this.valueRows[value * ValueField.Size + ValueField.Type]] as Type;
  }

  /** The id of its type, without a look at the type. */
  typeId(value: Value): number {
    return this.valueRows[value * ValueField.Size + ValueField.Type];
  }

  typesOf(values: readonly Value[]): Type[] {
    return values.map((value) => this.typeOf(value));
  }

  /** Absent for a block argument. */
  definingOp(value: Value): Op | undefined {
    const owner = this.valueRows[value * ValueField.Size + ValueField.Owner];
    return owner > 0 ? (owner as Op) : undefined;
  }

  /** The block that has the value as an argument or holds its op. */
  definingBlock(value: Value): Block | undefined {
    const owner = this.valueRows[value * ValueField.Size + ValueField.Owner];
    return owner > 0 ? this.parentBlock(owner as Op) : ((0 - owner) as Block) || undefined;
  }

  /** Its place among its op's results or its block's arguments. */
  valueIndex(value: Value): number {
    return this.valueRows[value * ValueField.Size + ValueField.Index];
  }

  valueLocation(value: Value): Loc {
    const op = this.definingOp(value);
    if (op) return this.location(op);
    return this.lists[this.argumentSlot(this.definingBlock(value)!, this.valueIndex(value)) + 1] as Loc;
  }

  firstUse(value: Value): Use | undefined {
    return (this.valueRows[value * ValueField.Size + ValueField.FirstUse] as Use) || undefined;
  }

  nextUse(use: Use): Use | undefined {
    return (this.useRows[use * UseField.Size + UseField.Next] as Use) || undefined;
  }

  hasUses(value: Value): boolean {
    return this.valueRows[value * ValueField.Size + ValueField.FirstUse] !== 0;
  }

  hasOneUse(value: Value): boolean {
    const use = this.firstUse(value);
    return use !== undefined && !this.nextUse(use);
  }

  uses(value: Value): Use[] {
    const uses: Use[] = [];
    for (let use = this.firstUse(value); use; use = this.nextUse(use)) uses.push(use);
    return uses;
  }

  /** One entry for each use, so an op may come twice. */
  users(value: Value): Op[] {
    return this.uses(value).map((use) => this.user(use));
  }

  user(use: Use): Op {
    return this.useRows[use * UseField.Size + UseField.Owner] as Op;
  }

  usedValue(use: Use): Value {
    return this.useRows[use * UseField.Size + UseField.Value] as Value;
  }

  operandIndex(use: Use): number {
    return use - this.opRows[this.user(use) * OpField.Size + OpField.FirstOperand];
  }

  // Blocks

  isBlockErased(block: Block): boolean {
    return !this.blockRows[block * BlockField.Size + BlockField.Label];
  }

  firstOp(block: Block): Op | undefined {
    return (this.blockRows[block * BlockField.Size + BlockField.FirstOp] as Op) || undefined;
  }

  /** The terminator, in a block that has one. */
  lastOp(block: Block): Op | undefined {
    return (this.blockRows[block * BlockField.Size + BlockField.LastOp] as Op) || undefined;
  }

  ops(block: Block): Op[] {
    const ops: Op[] = [];
    for (let op = this.firstOp(block); op; op = this.nextOp(op)) ops.push(op);
    return ops;
  }

  argumentCount(block: Block): number {
    return this.blockRows[block * BlockField.Size + BlockField.ArgumentCount];
  }

  protected argumentSlot(block: Block, index: number): number {
    return this.blockRows[block * BlockField.Size + BlockField.Arguments] + index * 2;
  }

  argument(block: Block, index: number): Value {
    return this.lists[this.argumentSlot(block, index)] as Value;
  }

  arguments(block: Block): Value[] {
    const values = new Array<Value>(this.argumentCount(block));
    for (let i = 0; i < values.length; i++) values[i] = this.argument(block, i);
    return values;
  }

  protected label(block: Block): Value {
    return this.blockRows[block * BlockField.Size + BlockField.Label] as Value;
  }

  hasPredecessors(block: Block): boolean {
    return this.hasUses(this.label(block));
  }

  /** Whether exactly one edge leads here. */
  hasOnePredecessor(block: Block): boolean {
    return this.hasOneUse(this.label(block));
  }

  /** The edges into the block: each a terminator and the place of the block among its successors. */
  incomingEdges(block: Block): { op: Op; index: number }[] {
    return this.uses(this.label(block)).map((use) => {
      const op = this.user(use);
      return { op, index: use - this.successorUse(op, 0) };
    });
  }

  /** One entry for each edge, so a block may come twice. */
  predecessors(block: Block): Block[] {
    return this.uses(this.label(block)).map((use) => this.parentBlock(this.user(use))!);
  }

  blockSuccessors(block: Block): Block[] {
    const last = this.lastOp(block);
    return last ? this.successors(last) : [];
  }

  nextBlock(block: Block): Block | undefined {
    return (this.blockRows[block * BlockField.Size + BlockField.Next] as Block) || undefined;
  }

  previousBlock(block: Block): Block | undefined {
    return (this.blockRows[block * BlockField.Size + BlockField.Previous] as Block) || undefined;
  }

  blockRegion(block: Block): Region | undefined {
    return (this.blockRows[block * BlockField.Size + BlockField.Region] as Region) || undefined;
  }

  blockOwner(block: Block): Op | undefined {
    return this.regionOwner(this.blockRows[block * BlockField.Size + BlockField.Region] as Region);
  }

  isEntryBlock(block: Block): boolean {
    return this.blockRows[block * BlockField.Size + BlockField.Previous] === 0;
  }

  // Regions

  regionOwner(region: Region): Op | undefined {
    return (this.regionRows[region * RegionField.Size + RegionField.Owner] as Op) || undefined;
  }

  regionIndex(region: Region): number {
    const op = this.regionOwner(region)!;
    return (
      this.lists.indexOf(region, this.opRows[op * OpField.Size + OpField.Regions]) -
      this.opRows[op * OpField.Size + OpField.Regions]
    );
  }

  /** The entry block. */
  firstBlock(region: Region): Block | undefined {
    return (this.regionRows[region * RegionField.Size + RegionField.FirstBlock] as Block) || undefined;
  }

  lastBlock(region: Region): Block | undefined {
    return (this.regionRows[region * RegionField.Size + RegionField.LastBlock] as Block) || undefined;
  }

  hasOneBlock(region: Region): boolean {
    const first = this.firstBlock(region);
    return first !== undefined && first === this.lastBlock(region);
  }

  blocks(region: Region): Block[] {
    const blocks: Block[] = [];
    for (let block = this.firstBlock(region); block; block = this.nextBlock(block)) blocks.push(block);
    return blocks;
  }

  signature(op: Op): Signature {
    return (this.opRows[op * OpField.Size + OpField.Signature] as Signature) || this.findSignature(op);
  }

  /** The signature that differs from that one only in its properties. */
  signatureWith(signature: Signature, properties: Attribute): Signature {
    const { signatures } = this;
    const { words } = signatures;
    const start = signatures.startOf(signature);
    const length =
      SignatureField.Types + words[start + SignatureField.OperandCount] + words[start + SignatureField.ResultCount];
    for (let i = 0; i < length; i++) signatures.add(i === SignatureField.Properties ? properties.id : words[start + i]);
    return signatures.intern() as Signature;
  }

  private findSignature(op: Op): Signature {
    const { opRows, useRows, valueRows } = this;
    const row = op * OpField.Size;
    const needed = SignatureField.Types + opRows[row + OpField.OperandCount] + opRows[row + OpField.ResultCount];
    if (needed > this.signatureWords.length) this.signatureWords = new Int32Array(needed * 2);
    const words = this.signatureWords;
    words[SignatureField.Kind] = opRows[row + OpField.Kind];
    words[SignatureField.Properties] = opRows[row + OpField.Properties];
    words[SignatureField.Attributes] = opRows[row + OpField.Attributes];
    words[SignatureField.OperandCount] = opRows[row + OpField.OperandCount];
    words[SignatureField.ResultCount] = opRows[row + OpField.ResultCount];
    words[SignatureField.RegionCount] = opRows[row + OpField.RegionCount];
    words[SignatureField.SuccessorCount] = opRows[row + OpField.SuccessorCount];
    let length: number = SignatureField.Types;
    for (let use = opRows[row + OpField.FirstOperand], left = opRows[row + OpField.OperandCount]; left > 0; left--) {
      words[length++] = valueRows[useRows[use++ * UseField.Size + UseField.Value] * ValueField.Size + ValueField.Type];
    }
    for (let value = opRows[row + OpField.FirstResult], left = opRows[row + OpField.ResultCount]; left > 0; left--) {
      words[length++] = valueRows[value++ * ValueField.Size + ValueField.Type];
    }
    const signature = this.signatures.numberOf(words, length) as Signature;
    opRows[row + OpField.Signature] = signature;
    return signature;
  }
}
