import { bytesOf } from '../../src/ir/byte-string.ts';
import { Context } from '../../src/ir/context.ts';
import { AttributeRules } from '../../src/parser/attribute-rules.ts';
import { T } from '../../src/parser/tokens.ts';

const grammar = new AttributeRules(new AttributeRules().analyze());

/** Reads alias definitions, each on a line of its own, and then one attribute or type, which it returns. */
export function parseElement(text, context = new Context(undefined, { allowUnregisteredDialects: true })) {
  grammar.begin(context, bytesOf(text));
  grammar.scanner.restartAt(0);
  while (grammar.scanner.peek().text === '=') grammar.aliasDefinitionRule();
  const element = grammar.atType() ? grammar.typeRule() : grammar.attributeRule();
  if (!grammar.atToken(T.End)) grammar.fail('text is left over');
  return element;
}
