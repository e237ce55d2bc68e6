// What a dialect needs to define a function op of its own, with the syntax of `func.func`.
import { type DictionaryAttr, emptyDictionary } from '../attributes.ts';
import type { Type } from '../element.ts';
import type { Region } from '../handles.ts';
import type { ArgumentDeclaration, OpParser, OpPrinter } from '../op-syntax.ts';
import { AnyRegion, type Arguments, type View } from '../ops/spec.ts';
import { SymbolOp } from '../symbols.ts';
import { IsolatedFromAbove } from '../traits.ts';
import { FunctionType, printResultTypes } from '../types.ts';
import type { CallableHooks } from './calls.ts';
import { FunctionLike, functionProperties, unlessAllEmpty } from './functions.ts';

type None = Record<never, never>;
type Regions = { body: typeof AnyRegion };
type FunctionView = View<None, None, typeof functionProperties, Regions, None>;
type FunctionArguments = Arguments<None, None, typeof functionProperties, Regions, None>;

interface Parameter {
  readonly type?: Type;
  readonly attributes?: DictionaryAttr;
}

const VISIBILITIES = ['public', 'private', 'nested'];
const INFERRED = ['sym_visibility', 'sym_name', 'function_type'];
const SPELLED = Object.keys(functionProperties);

const typesOf = (parameters: readonly Parameter[]): Type[] => parameters.map(({ type }) => type!);
const attributesOf = (parameters: readonly Parameter[]): readonly DictionaryAttr[] | undefined =>
  unlessAllEmpty(parameters.map(({ attributes }) => attributes ?? emptyDictionary));

function parseUnnamed(parser: OpParser): Parameter {
  return { type: parser.type(), attributes: parser.attrDict() };
}

/** Either all arguments have names, or none has. */
function parseArguments(parser: OpParser): { inputs: Parameter[]; named: ArgumentDeclaration[] } {
  const named: ArgumentDeclaration[] = [];
  let hasUnnamed = false;
  const inputs = parser.commaSeparated((): Parameter => {
    if (parser.atOperand()) {
      const argument = parser.argument({ type: true, attributes: true });
      if (hasUnnamed) parser.fail('expected type instead of SSA identifier', argument.name.start);
      named.push(argument);
      return argument;
    }
    if (named.length > 0) parser.fail('expected SSA identifier');
    hasUnnamed = true;
    const parameter = parseUnnamed(parser);
    // Without a block argument to hold it, a location is dropped.
    if (parser.at('loc')) parser.attribute();
    return parameter;
  }, '()');
  return { inputs, named };
}

function parseResults(parser: OpParser): Parameter[] {
  if (!parser.accept('->')) return [];
  if (!parser.accept('(')) return [{ type: parser.type() }];
  const results = parser.at(')') ? [] : parser.commaSeparated(() => parseUnnamed(parser));
  parser.expect(')');
  return results;
}

function parseBody(parser: OpParser, named: readonly ArgumentDeclaration[]): Region | undefined {
  if (!parser.at('{')) return undefined;
  const { offset } = parser;
  const body = parser.region(named);
  return parser.isEmpty(body) ? parser.fail('expected non-empty function body', offset) : body;
}

function parse(parser: OpParser): FunctionArguments {
  const sym_visibility = parser.optionalKeyword(VISIBILITIES);
  const sym_name = parser.symbolName();
  const { inputs, named } = parseArguments(parser);
  const results = parseResults(parser);
  const { offset } = parser;
  const attributes = parser.attrDictWithKeyword();
  const inferred = INFERRED.find((name) => attributes.get(name));
  if (inferred) {
    const rule = 'is an inferred attribute and should not be specified in the explicit attribute dictionary';
    parser.fail(`'${inferred}' ${rule}`, offset);
  }
  return {
    sym_name,
    sym_visibility,
    function_type: FunctionType.get(parser.context, typesOf(inputs), typesOf(results)),
    arg_attrs: attributesOf(inputs),
    res_attrs: attributesOf(results),
    attributes,
    body: parseBody(parser, named),
  };
}

function printUnnamed(printer: OpPrinter, type: Type, attributes = emptyDictionary): void {
  printer.type(type);
  if (attributes === emptyDictionary) return;
  printer.text(' ');
  attributes.print(printer);
}

function printResults(printer: OpPrinter, types: readonly Type[], lists: readonly DictionaryAttr[] | undefined): void {
  printer.text(' -> ');
  if (!lists) {
    printResultTypes(printer, types);
    return;
  }
  printer.text('(');
  printer.commaSeparated(types, (type, i) => printUnnamed(printer, type, lists[i]));
  printer.text(')');
}

function print(view: FunctionView, printer: OpPrinter): void {
  const { ir, op, body, sym_visibility, function_type, arg_attrs } = view;
  const entry = ir.firstBlock(body);
  printer.text(sym_visibility === undefined ? ' ' : ` ${sym_visibility} `);
  printer.symbolName(view.sym_name);
  printer.text('(');
  printer.commaSeparated(function_type.inputs, (type, i) => {
    if (entry) printer.argument(ir.argument(entry, i), arg_attrs && { attributes: arg_attrs[i] });
    else printUnnamed(printer, type, arg_attrs?.[i]);
  });
  printer.text(')');
  if (function_type.results.length > 0) printResults(printer, function_type.results, unlessAllEmpty(view.res_attrs));
  printer.attrDict(op, SPELLED, 'attributes');
  if (!entry) return;
  printer.text(' ');
  printer.region(body, { omitEntryArguments: true });
}

const callable: CallableHooks<FunctionView> = {
  body: ({ ir, body }) => (ir.firstBlock(body) ? body : undefined),
  argumentTypes: (op) => op.function_type.inputs,
  resultTypes: (op) => op.function_type.results,
};

/** The spec of a function op but for its summary: `defineOp('my.func', { ...functionOp, summary })`. */
export const functionOp = {
  properties: functionProperties,
  regions: { body: AnyRegion },
  traits: [SymbolOp, FunctionLike, IsolatedFromAbove],
  parse,
  print,
  printsByShape: true,
  callable,
};
