import type { DialectRules } from '../../rewrite/dialect-rules.ts';
import { simplifySuccessorInputs } from '../../rewrite/region-branch-patterns.ts';
import { ExecuteRegion, For, If, IndexSwitch, While } from './ops.ts';
import { combineAdjacent, combineNested } from './patterns/combine-ifs.ts';
import { trivialLoop } from './patterns/for.ts';
import * as foralls from './patterns/forall.ts';
import * as ifs from './patterns/if.ts';
import { constantCase, inlineBlocks, inlineOneBlock } from './patterns/inline-regions.ts';
import * as parallels from './patterns/parallel.ts';
import { castIntoFor, castIntoForall } from './patterns/tensor-casts.ts';
import * as whiles from './patterns/while.ts';

export function scfRules(): DialectRules {
  return {
    reach: 'isolated',
    folds: [ifs.foldNegatedCondition],
    patterns: {
      SingleBlockExecuteInliner: inlineOneBlock,
      MultiBlockExecuteInliner: inlineBlocks,
      SimplifyTrivialLoops: trivialLoop,
      ForOpTensorCastFolder: castIntoFor,
      DimOfForallOp: foralls.dimOfResult,
      FoldTensorCastOfOutputIntoForallOp: castIntoForall,
      ForallOpControlOperandsFolder: foralls.literalBounds,
      ForallOpIterArgsFolder: foralls.dropIdleOutputs,
      ForallOpSingleOrZeroIterationDimsFolder: foralls.dropTrivialDimensions,
      ForallOpReplaceConstantInductionVar: foralls.constantVariables,
      CombineIfs: combineAdjacent,
      CombineNestedIfs: combineNested,
      ConditionPropagation: ifs.propagateCondition,
      ConvertTrivialIfToSelect: ifs.resultsToSelects,
      RemoveEmptyElseBranch: ifs.dropEmptyElse,
      RemoveStaticCondition: ifs.constantCondition,
      ReplaceIfYieldWithConditionOrValue: ifs.resultsToCondition,
      ParallelOpSingleOrZeroIterationDimsFolder: parallels.dropTrivialDimensions,
      MergeNestedParallelLoops: parallels.mergeNested,
      WhileConditionTruth: whiles.conditionIsTrue,
      WhileCmpCond: whiles.repeatedComparison,
      WhileOpAlignBeforeArgs: whiles.alignArguments,
      WhileMoveIfDown: whiles.moveIfDown,
      FoldConstantCase: constantCase,
      SimplifySuccessorInputs: [ExecuteRegion, For, If, While, IndexSwitch].map(simplifySuccessorInputs),
    },
  };
}
