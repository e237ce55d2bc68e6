import type { Dialect } from '../../ir/dialect.ts';
import { materializePoison } from './materialize.ts';
import * as ops from './ops.ts';
import { poisonAttr } from './poison.ts';

export const ubDialect: Dialect = {
  name: 'ub',
  summary: 'Undefined values and behaviour.',
  ops: Object.values(ops),
  attributes: [{ mnemonic: 'poison', parse: () => poisonAttr }],
  rules: () => ({ materializeConstant: materializePoison }),
};
