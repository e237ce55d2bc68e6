import { emptyDictionary } from '../attributes.ts';
import type { Type } from '../element.ts';
import type { Block, Op, Region, Value } from '../handles.ts';
import type { OpDefinition } from '../op-definition.ts';
import type { OpPrinter } from '../op-syntax.ts';
import type { Property } from '../ops/layout.ts';
import { slotReader } from '../ops/view.ts';
import type { Store } from '../store/store.ts';
import type { Format, FormatElement, OptionalGroup, TypesOf, Variable } from './grammar.ts';
import { isFlag } from './parse.ts';

export type CustomPrinter = (printer: OpPrinter, op: Op) => void;
type Reader<T> = (ir: Store, op: Op) => T;

function isDefault(ir: Store, op: Op, { name, constraint, defaultValue }: Property): boolean {
  const value = ir.property(op, name);
  return value === undefined || (defaultValue !== undefined && value === constraint.encode(ir.context, defaultValue));
}

/** Spaces are decided here, once, from the order of the elements, whatever an op turns out to hold. */
class PrinterCompiler {
  private wantsSpace = true;
  private followsPunctuation = false;

  constructor(
    private readonly definition: OpDefinition,
    private readonly format: Format,
  ) {}

  sequence(elements: readonly FormatElement[]): CustomPrinter {
    const steps = elements.map((element) => this.element(element));
    return (printer, op) => {
      for (let i = 0; i < steps.length; i++) steps[i](printer, op);
    };
  }

  private element(element: FormatElement): CustomPrinter {
    if (element.kind === 'literal') return this.literal(element.text);
    if (element.kind === 'optional') return this.optionalGroup(element);
    if (element.kind === 'attr-dict') return this.attrDict(element.hasKeyword);
    if (element.kind === 'space') {
      const { text } = element;
      this.wantsSpace = false;
      this.followsPunctuation = text !== ' ';
      return text === '\n' ? (printer) => printer.newline() : (printer) => printer.text(text);
    }
    const space = this.wantsSpace || !this.followsPunctuation ? ' ' : '';
    this.wantsSpace = true;
    this.followsPunctuation = false;
    const print = this.content(element);
    return (printer, op) => {
      printer.text(space);
      print(printer, op);
    };
  }

  private literal(literal: string): CustomPrinter {
    const hugsLeft = literal.length === 1 && (this.followsPunctuation ? '>)}],' : '<>(){}[],').includes(literal);
    const text = this.wantsSpace && !hugsLeft ? ` ${literal}` : literal;
    this.wantsSpace = !(literal.length === 1 && '<({['.includes(literal));
    this.followsPunctuation = !/^[A-Za-z_]/.test(literal);
    return (printer) => printer.text(text);
  }

  private attrDict(hasKeyword: boolean): CustomPrinter {
    this.followsPunctuation = false;
    const { spelledProperties } = this.format;
    const others = this.definition.layout.properties.filter(
      ({ name, defaultValue }) => defaultValue !== undefined && !spelledProperties.includes(name),
    );
    return (printer, op) => {
      let omitted = spelledProperties;
      for (let i = 0; i < others.length; i++)
        if (isDefault(printer.ir, op, others[i])) omitted = [...omitted, others[i].name];
      printer.attrDict(op, omitted, hasKeyword ? 'attributes' : undefined);
    };
  }

  private optionalGroup({ present, absent, anchor }: OptionalGroup): CustomPrinter {
    const isPresent = this.presence(anchor);
    const isSilent = anchor.kind === 'property' && anchor !== present[0] && isFlag(this.definition, anchor);
    const printPresent = this.sequence(present.filter((element) => !(isSilent && element === anchor)));
    const printAbsent = this.sequence(absent);
    return (printer, op) => (isPresent(printer.ir, op) ? printPresent : printAbsent)(printer, op);
  }

  private presence(anchor: FormatElement): Reader<boolean> {
    if (anchor.kind === 'custom') {
      const tests = anchor.parameters.filter(({ isRef }) => !isRef).map(({ element }) => this.presence(element));
      return (ir, op) => tests.some((test) => test(ir, op));
    }
    if (anchor.kind === 'property') {
      const property = this.definition.layout.properties[anchor.index];
      return (ir, op) => !isDefault(ir, op, property);
    }
    const read = this.reader(anchor.kind === 'functional-type' ? anchor.inputs : (anchor as Variable)) as Reader<
      Region[]
    >;
    if (anchor.kind === 'region') return (ir, op) => read(ir, op).some((region) => ir.firstBlock(region));
    return (ir, op) => read(ir, op).length > 0;
  }

  private content(
    element: Extract<FormatElement, Variable | TypesOf | { kind: 'custom' | 'functional-type' }>,
  ): CustomPrinter {
    if (element.kind === 'custom') {
      const readers = element.parameters.map((parameter) => this.reader(parameter.element));
      return (printer, op) => element.directive.print(printer, ...readers.map((read) => read(printer.ir, op) as never));
    }
    if (element.kind === 'functional-type') {
      const [inputs, results] = [element.inputs, element.results].map((types) => this.reader(types) as Reader<Type[]>);
      return (printer, op) => printer.functionType(inputs(printer.ir, op), results(printer.ir, op));
    }
    if (element.kind === 'property') return this.property(this.definition.layout.properties[element.index]);
    const { operands } = this.definition.layout;
    if (element.kind === 'operand' && operands.all[element.index].arity !== 'nested') {
      return (printer, op) => {
        const { ir } = printer;
        const total = ir.operandCount(op);
        printer.operands(
          op,
          operands.start(ir, op, element.index, total),
          operands.start(ir, op, element.index + 1, total),
        );
      };
    }
    const read = this.reader(element) as Reader<never[]>;
    const printItem = this.itemPrinter(element.kind);
    const printList = (printer: OpPrinter, items: never[]): void =>
      printer.commaSeparated(items, (item) => {
        if (!Array.isArray(item)) return printItem(printer, item);
        printer.text('(');
        printList(printer, item);
        printer.text(')');
      });
    return (printer, op) => printList(printer, read(printer.ir, op));
  }

  private itemPrinter(kind: 'operand' | 'types' | 'region' | 'successor'): (printer: OpPrinter, item: never) => void {
    if (kind === 'operand') return (printer, value: Value) => printer.value(value);
    if (kind === 'types') return (printer, type: Type) => printer.type(type);
    if (kind === 'successor') return (printer, block: Block) => printer.successor(block);
    const mayOmitTerminator = this.definition.traits.some((trait) => trait.implicitTerminator);
    return (printer, region: Region) => {
      const { ir } = printer;
      const block = mayOmitTerminator ? ir.firstBlock(region) : undefined;
      const last = block && ir.lastOp(block);
      const isBare =
        last && !ir.operandCount(last) && !ir.rawProperties(last) && ir.attributes(last) === emptyDictionary;
      printer.region(region, { omitTerminators: isBare === true });
    };
  }

  private property({ name, constraint, defaultValue }: Property): CustomPrinter {
    return (printer, op) => {
      const { ir } = printer;
      const value = ir.property(op, name) ?? constraint.encode(ir.context, defaultValue)!;
      if (constraint.print) constraint.print(printer, value);
      else printer.attribute(value, constraint.impliedType ? 'must' : undefined);
    };
  }

  /** Reads an element's value in the form that a directive gets it. */
  private reader(element: Variable | TypesOf): Reader<unknown> {
    const { definition } = this;
    const { layout } = definition;
    const viaView =
      (name: string): Reader<unknown[]> =>
      (ir, op) =>
        ([] as unknown[]).concat((definition.view(ir, op) as unknown as Record<string, unknown>)[name]);
    switch (element.kind) {
      case 'property':
        return (ir, op) => ir.property(op, layout.properties[element.index].name);
      case 'region':
        return viaView(layout.regions.all[element.index].name);
      case 'successor':
        return viaView(layout.successors.all[element.index].name);
      case 'operand': {
        const { name, arity } = layout.operands.all[element.index];
        return arity === 'nested' ? viaView(name) : slotReader(layout, element.index);
      }
      case 'types': {
        const { slot } = element;
        if (slot === 'operands') return (ir, op) => ir.operandTypes(op);
        if (slot === 'results') return (ir, op) => ir.resultTypes(op);
        const { name, arity } = layout.typeSlots[slot];
        if (arity === 'nested') return (ir, op) => viaView(name)(ir, op).map((list) => ir.typesOf(list as Value[]));
        const read = slotReader(layout, slot);
        return (ir, op) => ir.typesOf(read(ir, op));
      }
    }
  }
}

export function compilePrinter(definition: OpDefinition, format: Format): CustomPrinter {
  return new PrinterCompiler(definition, format).sequence(format.elements);
}
