import type { Attribute, Type } from '../../ir/element.ts';
import type { OpParser } from '../../ir/op-syntax.ts';

export function parseAttributeOf<A extends Attribute>(
  parser: OpParser,
  kind: new (...args: never[]) => A,
  type?: Type,
): A {
  const { offset } = parser;
  const attribute = parser.attribute(type);
  return attribute instanceof kind ? attribute : parser.fail('invalid kind of attribute specified', offset);
}
