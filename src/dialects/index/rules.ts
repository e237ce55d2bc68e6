import { IntegerAttr } from '../../ir/attributes.ts';
import { i1, indexType } from '../../ir/types.ts';
import type { DialectRules } from '../../rewrite/dialect-rules.ts';
import { indexFolds } from './folds.ts';
import { BoolConstant, Constant } from './ops.ts';
import { indexPatterns } from './patterns.ts';

export function indexRules(): DialectRules {
  return {
    reach: 'producers',
    folds: indexFolds(),
    patterns: indexPatterns(),
    materializeConstant(builder, constant, type) {
      if (!(constant instanceof IntegerAttr) || constant.type !== type) return undefined;
      const { value } = constant;
      if (type === i1) return builder.op(BoolConstant, { value: value !== 0n });
      return type === indexType ? builder.op(Constant, { value }) : undefined;
    },
  };
}
