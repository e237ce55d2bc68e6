import { decodeUtf8, encodeUtf8 } from '../ir/byte-string.ts';
import type { Attribute, Type } from '../ir/element.ts';
import type { ElementParser } from '../ir/element-parser.ts';
import type { ElementPrinter } from '../ir/element-printer.ts';

/** The syntax of one parameter of a type or an attribute. `T` is a primitive, a type, an attribute or a list of those. */
export interface Parameter<T = unknown> {
  parse(parser: ElementParser): T;
  print(printer: ElementPrinter, value: T): void;
}

const integer: Parameter<bigint> = {
  parse: (parser) => parser.integer(),
  print: (printer, value) => printer.text(`${value}`),
};

const string: Parameter<string> = {
  parse: (parser) => decodeUtf8(parser.optionalString() ?? parser.fail('expected string')),
  print: (printer, value) => printer.string(encodeUtf8(value)),
};

const type: Parameter<Type> = { parse: (parser) => parser.type(), print: (printer, value) => printer.type(value) };

const attribute: Parameter<Attribute> = {
  parse: (parser) => parser.attribute(),
  print: (printer, value) => printer.attribute(value),
};

/** One of some keywords. */
function choice<const C extends string>(...choices: C[]): Parameter<C> {
  return {
    parse: (parser) => (parser.optionalKeyword(choices) as C) ?? parser.fail(`expected one of: ${choices.join(', ')}`),
    print: (printer, value) => printer.text(value),
  };
}

/** `[a, b]` */
function list<T>(item: Parameter<T>): Parameter<readonly T[]> {
  return {
    parse: (parser) => parser.commaSeparated(() => item.parse(parser), '[]'),
    print(printer, values) {
      printer.text('[');
      printer.commaSeparated(values, (value) => item.print(printer, value));
      printer.text(']');
    },
  };
}

export const parameter = { integer, string, type, attribute, choice, list };
