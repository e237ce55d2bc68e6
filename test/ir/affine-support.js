import { bytesOf } from '../../src/ir/byte-string.ts';
import { Context } from '../../src/ir/context.ts';
import { AffineRules } from '../../src/parser/affine-rules.ts';

const parser = new AffineRules(new AffineRules().analyze());
export const context = new Context();

function parse(rule, text) {
  parser.begin(context, bytesOf(text));
  parser.scanner.restartAt(0);
  return parser.invoke(rule);
}

export const parseMap = (body) => parse(parser.affineMapRule, `affine_map<${body}>`);
export const parseSet = (body) => parse(parser.integerSetRule, `affine_set<${body}>`);
export const parseExpr = (text) => parseMap(`(d0, d1)[s0, s1] -> (${text})`).results[0];
