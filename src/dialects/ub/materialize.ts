import type { Builder } from '../../ir/builder.ts';
import type { Attribute, Type } from '../../ir/element.ts';
import type { Op } from '../../ir/handles.ts';
import { Poison } from './ops.ts';
import { poisonAttr } from './poison.ts';

export function materializePoison(builder: Builder, value: Attribute, type: Type): Op | undefined {
  return value === poisonAttr ? builder.op(Poison, { result: type }) : undefined;
}
