import { type DictionaryAttr, emptyDictionary } from '../ir/attributes.ts';
import type { Type } from '../ir/element.ts';
import type { CustomPrinter } from '../ir/format/print.ts';
import { customSyntax, needsGenericForm } from '../ir/format/syntax.ts';
import type { Block, Loc, Op, Region, Value } from '../ir/handles.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { OpPrinter, RegionStyle } from '../ir/op-syntax.ts';
import { RegionShapes } from '../ir/region-shapes.ts';
import type { Store } from '../ir/store/store.ts';
import { Terminator } from '../ir/traits.ts';
import { printResultTypes } from '../ir/types.ts';
import type { AliasTable } from './aliases.ts';
import { BytePrinter } from './byte-printer.ts';
import { OpTemplates } from './op-templates.ts';
import type { PrintOptions } from './options.ts';
import type { OutputBuffer } from './output-buffer.ts';
import { shownAttributes } from './shown-attributes.ts';
import type { Names } from './value-names.ts';

/** How ops of one definition print. */
interface OpStyle {
  readonly printCustom: CustomPrinter | undefined;
  /** The dialect inside whose ops the name drops its prefix. */
  readonly droppablePrefix: string | undefined;
  readonly mayNeedGenericForm: boolean;
  /** Whether its text follows from its shape, where it has regions. */
  readonly printsByShape: boolean;
}

const INDENT = 2;
const NEWLINE = 0x0a;
const GENERIC_REGION: RegionStyle = { labelEmptyEntry: true };

/** The last op of an entry block, if the region's style leaves it out. */
export function omittedTerminator(ir: Store, block: Block, style: RegionStyle): Op | undefined {
  const last = style.omitTerminators && ir.isEntryBlock(block) ? ir.lastOp(block) : undefined;
  return last && ir.definition(last).has(Terminator) ? last : undefined;
}

/** Writes ops, blocks and regions. */
export class OperationPrinter extends BytePrinter implements OpPrinter {
  private readonly styles: (OpStyle | undefined)[] = [];
  private readonly templates: OpTemplates;
  private readonly shapes: RegionShapes;
  private indent = 0;
  private defaultDialect = 'builtin';

  constructor(
    readonly ir: Store,
    out: OutputBuffer,
    override readonly options: PrintOptions,
    aliases: AliasTable | undefined,
    private readonly names: Names,
  ) {
    super(out, options, aliases, ir.context);
    this.templates = new OpTemplates(this, out, names);
    this.shapes = ir.context.extension(RegionShapes);
  }

  /** Writes one op, indented, with no newline after it. */
  operation(op: Op): void {
    const { ir, out } = this;
    out.spaces(this.indent);
    if (ir.resultCount(op) > 0) this.names.writeResults(out, op);
    const id = ir.definitionId(op);
    const style = (id < this.styles.length && this.styles[id]) || this.addStyle(ir.definition(op));
    if (style.mayNeedGenericForm && needsGenericForm(ir, op)) this.spellOp(op, undefined, false);
    else {
      const dropsPrefix = style.droppablePrefix === this.defaultDialect;
      const number =
        ir.regionCount(op) === 0 || !style.printCustom ? 2 * ir.signature(op) : this.shapeNumber(op, style);
      const kind = number === 0 ? 0 : 2 * number + (dropsPrefix ? 1 : 0);
      if (!this.templates.replay(op, kind)) this.spellOp(op, style.printCustom, dropsPrefix);
    }
    if (this.options.debugInfo) this.trailingLocation(ir.location(op), true);
  }

  operands(op: Op, start = 0, end = this.ir.operandCount(op)): void {
    for (let i = start; i < end; i++) {
      if (i > start) this.out.text(', ');
      this.templates.writeOperand(op, i);
    }
  }

  value(value: Value): void {
    this.templates.writeValue(value);
  }

  values(values: readonly Value[]): void {
    for (let i = 0; i < values.length; i++) {
      if (i > 0) this.out.text(', ');
      this.value(values[i]);
    }
  }

  argument(argument: Value, style?: { readonly omitType?: boolean; readonly attributes?: DictionaryAttr }): void {
    this.value(argument);
    if (!style?.omitType) {
      this.out.text(': ');
      this.type(this.ir.typeOf(argument));
    }
    if (style?.attributes) this.optionalDictionary(' ', style.attributes);
    if (!this.options.debugInfo) return;
    this.templates.abandon();
    this.trailingLocation(this.ir.valueLocation(argument), false);
  }

  region(region: Region, style: RegionStyle = {}): void {
    const { ir, out, defaultDialect } = this;
    if (this.options.skipRegions) {
      out.text('{...}');
      return;
    }
    const recording = this.templates.pauseFor(region, style);
    out.text('{\n');
    this.defaultDialect = ir.definition(ir.regionOwner(region)!).defaultDialect;
    for (let block = ir.firstBlock(region); block; block = ir.nextBlock(block)) this.block(block, style);
    this.defaultDialect = defaultDialect;
    out.spaces(this.indent);
    out.text('}');
    this.templates.resume(recording);
  }

  successor(block: Block): void {
    this.templates.writeBlock(block);
  }

  attrDict(op: Op, omitted?: readonly string[], keyword?: string): void {
    const attributes = shownAttributes(this.ir, op, omitted);
    if (attributes !== emptyDictionary) this.optionalDictionary(keyword ? ` ${keyword} ` : ' ', attributes);
  }

  optionalArrowTypes(types: readonly Type[]): void {
    if (types.length === 0) return;
    this.out.text(' -> ');
    printResultTypes(this, types);
  }

  functionType(inputs: readonly Type[], results: readonly Type[]): void {
    this.out.text('(');
    this.types(inputs);
    this.out.text(') -> ');
    printResultTypes(this, results);
  }

  newline(deeper = 0): void {
    this.templates.abandon();
    this.out.byte(NEWLINE);
    this.out.spaces(this.indent + deeper * INDENT);
  }

  private addStyle(definition: OpDefinition): OpStyle {
    const printCustom = this.options.generic || definition.isOpaque ? undefined : customSyntax(definition)?.print;
    const { spec } = definition;
    const canDropPrefix = printCustom && definition.name.split('.').length === 2;
    const style = {
      printCustom,
      droppablePrefix: canDropPrefix ? definition.dialectName : undefined,
      mayNeedGenericForm: printCustom !== undefined && definition.hooks.needsGenericForm !== undefined,
      printsByShape: definition.hooks.printsByShape ?? (spec.format !== undefined && spec.directives === undefined),
    };
    while (this.styles.length < definition.id) this.styles.push(undefined);
    this.styles[definition.id] = style;
    return style;
  }

  /** Odd, to keep it apart from the numbers of signatures, or else zero. */
  private shapeNumber(op: Op, { printsByShape }: OpStyle): number {
    return printsByShape ? 2 * this.shapes.shapeOf(this.ir, op) + 1 : 0;
  }

  /** Writes all that follows the op's results but its location. */
  private spellOp(op: Op, printCustom: CustomPrinter | undefined, dropsPrefix: boolean): void {
    const { ir, out } = this;
    const name = ir.name(op);
    if (ir.resultCount(op) > 0) out.text(' = ');
    if (printCustom) {
      out.text(dropsPrefix ? name.slice(this.defaultDialect.length + 1) : name);
      printCustom(this, op);
    } else {
      this.string(name);
      this.genericBody(op);
    }
    this.templates.finish();
  }

  private genericBody(op: Op): void {
    const { ir, out } = this;
    out.text('(');
    this.operands(op);
    out.text(')');
    if (ir.successorCount(op) > 0) {
      out.text('[');
      this.commaSeparated(ir.successors(op), (block) => this.successor(block));
      out.text(']');
    }
    const properties = ir.rawProperties(op);
    if (properties) {
      out.text(' <');
      this.attribute(properties);
      out.text('>');
    }
    for (let i = 0; i < ir.regionCount(op); i++) {
      out.text(i === 0 ? ' (' : ', ');
      this.region(ir.region(op, i), GENERIC_REGION);
    }
    if (ir.regionCount(op) > 0) out.text(')');
    this.optionalDictionary(' ', ir.attributes(op));
    out.text(' : ');
    this.functionType(ir.operandTypes(op), ir.resultTypes(op));
  }

  private block(block: Block, style: RegionStyle): void {
    const { ir } = this;
    const declaresArguments = ir.argumentCount(block) > 0 && !style.omitEntryArguments;
    if (!ir.isEntryBlock(block) || declaresArguments || (style.labelEmptyEntry && !ir.firstOp(block)))
      this.label(block);
    const end = omittedTerminator(ir, block, style);
    this.indent += INDENT;
    for (let op = ir.firstOp(block); op && op !== end; op = ir.nextOp(op)) {
      this.operation(op);
      this.out.byte(NEWLINE);
    }
    this.indent -= INDENT;
  }

  private label(block: Block): void {
    const { ir, out, names } = this;
    out.spaces(this.indent);
    names.writeBlock(out, block);
    for (let i = 0; i < ir.argumentCount(block); i++) {
      out.text(i === 0 ? '(' : ', ');
      this.argument(ir.argument(block, i));
    }
    out.text(ir.argumentCount(block) > 0 ? '):' : ':');
    if (ir.hasPredecessors(block)) {
      const predecessors = ir.predecessors(block);
      if (predecessors.length > 1) predecessors.sort((a, b) => names.blockNumber(a) - names.blockNumber(b));
      out.text(predecessors.length === 1 ? '  // pred: ' : `  // ${predecessors.length} preds: `);
      this.commaSeparated(predecessors, (predecessor) => this.successor(predecessor));
    } else if (!ir.isEntryBlock(block)) out.text('  // no predecessors');
    out.byte(NEWLINE);
  }

  private trailingLocation(location: Loc, allowAlias: boolean): void {
    this.out.text(' ');
    this.location(this.ir.locationAttr(location), allowAlias);
  }
}
