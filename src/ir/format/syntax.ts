import type { Op } from '../handles.ts';
import type { OpDefinition } from '../op-definition.ts';
import type { Store } from '../store/store.ts';
import { readFormat } from './grammar.ts';
import { type CustomParser, compileParser } from './parse.ts';
import { type CustomPrinter, compilePrinter } from './print.ts';

export interface CustomSyntax {
  readonly parse: CustomParser;
  readonly print: CustomPrinter;
}

const compiled = new WeakMap<OpDefinition, CustomSyntax>();

function compile(definition: OpDefinition): CustomSyntax | undefined {
  if (definition.spec.format !== undefined) {
    const format = readFormat(definition);
    return { parse: compileParser(definition, format), print: compilePrinter(definition, format) };
  }
  const { parse, print } = definition.hooks;
  if (!parse || !print) return undefined;
  return {
    parse: (parser, ir, location) => definition.instantiate(ir, location, parse(parser)),
    print: (printer, op) => print(definition.view(printer.ir, op), printer),
  };
}

/** The op's custom syntax, from its format or its hooks, compiled on first use. Some ops have only the generic form. */
export function customSyntax(definition: OpDefinition): CustomSyntax | undefined {
  let syntax = compiled.get(definition);
  if (!syntax) {
    syntax = compile(definition);
    if (syntax) compiled.set(definition, syntax);
  }
  return syntax;
}

export function needsGenericForm(ir: Store, op: Op): boolean {
  const definition = ir.definition(op);
  return definition.hooks.needsGenericForm?.(definition.view(ir, op)) === true;
}
