import type { DialectRules } from '../../rewrite/dialect-rules.ts';
import { materializeConstant } from '../arith/constants.ts';
import { basisFolds, basisPatterns } from './basis-rules.ts';
import { affineFolds } from './folds.ts';
import { affinePatterns } from './patterns.ts';

export function affineRules(): DialectRules {
  return {
    reach: 'isolated',
    folds: [...affineFolds(), ...basisFolds()],
    patterns: { ...affinePatterns(), ...basisPatterns() },
    materializeConstant,
  };
}
