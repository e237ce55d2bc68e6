import { DictionaryAttr, emptyDictionary } from '../ir/attributes.ts';
import { isUpstreamDialect } from '../ir/dialect.ts';
import type { Attribute, Type } from '../ir/element.ts';
import { ElementPrinter } from '../ir/element-printer.ts';
import { customSyntax, needsGenericForm } from '../ir/format/syntax.ts';
import type { Op, Region, Signature, Value } from '../ir/handles.ts';
import type { OpPrinter, RegionStyle } from '../ir/op-syntax.ts';
import { HandleSet } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import { AliasTable } from './aliases.ts';
import { omittedTerminator } from './op-printer.ts';
import type { PrintOptions } from './options.ts';
import { shownAttributes } from './shown-attributes.ts';

/** A printer that writes nothing. Only what custom syntax really shows gets an alias, so that syntax has to run. */
class AliasCollector extends ElementPrinter implements OpPrinter {
  private readonly seen = new HandleSet<Signature>();

  constructor(
    readonly ir: Store,
    readonly options: PrintOptions,
    private readonly aliases: AliasTable,
  ) {
    super();
  }

  operation(op: Op): void {
    const { ir, options, seen } = this;
    const hasRegions = ir.regionCount(op) > 0;
    if (options.debugInfo) this.aliases.visit(ir.locationAttr(ir.location(op)), true);
    const isRepeat = seen.has(ir.signature(op));
    if (isRepeat && !hasRegions) return;
    if (!(hasRegions && options.debugInfo) && (isRepeat || !this.mayShowAlias(op))) {
      for (let i = 0; i < ir.regionCount(op); i++) this.region(ir.region(op, i));
    } else {
      const syntax = options.generic || needsGenericForm(ir, op) ? undefined : customSyntax(ir.definition(op));
      if (syntax) syntax.print(this, op);
      else this.genericOp(op);
    }
    // Only now: an op inside may have the same signature, and show its aliases first.
    seen.add(ir.signature(op));
  }

  override type(type: Type): void {
    this.aliases.visit(type);
  }

  override attribute(attribute: Attribute): void {
    this.aliases.visit(attribute);
  }

  argument(argument: Value): void {
    const { ir } = this;
    this.type(ir.typeOf(argument));
    if (this.options.debugInfo) this.aliases.visit(ir.locationAttr(ir.valueLocation(argument)));
  }

  region(region: Region, style: RegionStyle = {}): void {
    const { ir } = this;
    if (this.options.skipRegions) return;
    for (let block = ir.firstBlock(region); block; block = ir.nextBlock(block)) {
      const count = style.omitEntryArguments && ir.isEntryBlock(block) ? 0 : ir.argumentCount(block);
      for (let i = 0; i < count; i++) this.argument(ir.argument(block, i));
      const end = omittedTerminator(ir, block, style);
      for (let op = ir.firstOp(block); op && op !== end; op = ir.nextOp(op)) this.operation(op);
    }
  }

  attrDict(op: Op, omitted?: readonly string[]): void {
    this.attribute(shownAttributes(this.ir, op, omitted));
  }

  optionalArrowTypes(types: readonly Type[]): void {
    this.types(types);
  }

  functionType(inputs: readonly Type[], results: readonly Type[]): void {
    this.types(inputs);
    this.types(results);
  }

  text(): void {}
  bytes(): void {}
  value(): void {}
  values(): void {}
  operands(): void {}
  successor(): void {}
  newline(): void {}

  private mayShowAlias(op: Op): boolean {
    const { ir, aliases } = this;
    if (aliases.mayHaveAlias(ir.properties(op)) || aliases.mayHaveAlias(ir.attributes(op))) return true;
    for (let i = 0; i < ir.operandCount(op); i++) if (aliases.mayHaveAlias(ir.operandType(op, i))) return true;
    for (let i = 0; i < ir.resultCount(op); i++) if (aliases.mayHaveAlias(ir.resultType(op, i))) return true;
    return false;
  }

  /** This order, and no aliases for the properties of an op that upstream does not know, are mlir-opt's. */
  private genericOp(op: Op): void {
    const { ir } = this;
    for (let i = 0; i < ir.regionCount(op); i++) this.region(ir.region(op, i));
    for (let i = 0; i < ir.operandCount(op); i++) this.type(ir.operandType(op, i));
    for (let i = 0; i < ir.resultCount(op); i++) this.type(ir.resultType(op, i));
    const { isOpaque, dialectName } = ir.definition(op);
    const properties = isOpaque && !isUpstreamDialect(dialectName) ? emptyDictionary : ir.properties(op);
    const attributes = ir.attributes(op);
    if (attributes === emptyDictionary) this.attribute(properties);
    else this.attribute(DictionaryAttr.get(ir.context, properties.entries().concat(attributes.entries())));
  }
}

export function collectAliases(ir: Store, root: Op, options: PrintOptions): AliasTable {
  const aliases = new AliasTable();
  new AliasCollector(ir, options, aliases).operation(root);
  aliases.finish();
  return aliases;
}
