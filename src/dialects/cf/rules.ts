import type { DialectRules } from '../../rewrite/dialect-rules.ts';
import * as branches from './branch-patterns.ts';
import * as switches from './switch-patterns.ts';

export function cfRules(): DialectRules {
  return {
    reach: 'isolated',
    patterns: {
      AssertOfTrue: branches.assertOfTrue,
      SimplifyBranch: [branches.mergeOnlySuccessor, branches.brPastPassThrough],
      SimplifyConstCondBranchPred: branches.constantCondition,
      SimplifyPassThroughCondBranch: branches.condBrPastPassThrough,
      SimplifyCondBranchIdenticalSuccessors: branches.identicalSuccessors,
      SimplifyCondBranchFromCondBranchOnSameCondition: branches.repeatedCondition,
      CondBranchTruthPropagation: branches.propagateCondition,
      DropUnreachableCondBranch: branches.dropUnreachableEdge,
      SimplifySwitch: [
        switches.onlyDefault,
        switches.dropCasesLikeDefault,
        switches.constantFlag,
        switches.switchPastPassThrough,
        switches.repeatedFlag,
      ],
    },
  };
}
