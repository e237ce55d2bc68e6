import type { DialectRules } from '../../rewrite/dialect-rules.ts';
import { materializeConstant } from './constants.ts';
import { castFolds } from './folds/casts.ts';
import { comparisonFolds } from './folds/comparisons.ts';
import { floatFolds } from './folds/float.ts';
import { integerFolds } from './folds/integer.ts';
import { castPatterns } from './patterns/casts.ts';
import { comparisonPatterns } from './patterns/comparisons.ts';
import { floatPatterns } from './patterns/float.ts';
import { integerPatterns } from './patterns/integer.ts';

export function arithRules(): DialectRules {
  return {
    reach: 'producers',
    folds: [...integerFolds(), ...floatFolds(), ...castFolds(), ...comparisonFolds()],
    patterns: { ...integerPatterns(), ...floatPatterns(), ...castPatterns(), ...comparisonPatterns() },
    materializeConstant,
  };
}
