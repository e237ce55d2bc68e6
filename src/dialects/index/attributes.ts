import { enumAttribute } from '../../ir/constraints/enums.ts';
import { INTEGER_PREDICATES } from '../arith/attributes.ts';

export const CmpPredicate = enumAttribute(
  {
    dialect: 'index',
    mnemonic: 'cmp_predicate',
    summary: 'index comparison predicate kind',
    enumName: '::mlir::index::IndexCmpPredicate',
  },
  INTEGER_PREDICATES,
);
