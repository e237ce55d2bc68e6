import { ancestorInRegion, definingRegion } from '../../ir/ancestry.ts';
import type { Op, Value } from '../../ir/handles.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import type { BaseMemRefType, MemRefType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import type { DialectRules } from '../../rewrite/dialect-rules.ts';
import { pattern } from '../../rewrite/pattern.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { materializeConstant } from '../arith/constants.ts';
import type { DimView } from '../shared/dim.ts';
import { type Reshapes, reshapePatterns } from '../shared/reshape-rules.ts';
import { castToIndex } from '../shared/shape-rules.ts';
import { deadAllocation, hoistAllocas, needlessScope, staticAllocation } from './allocation-patterns.ts';
import { memrefFolds } from './folds.ts';
import { knownMetadata, reinterpretOfBase, reinterpretOfConstants } from './metadata-patterns.ts';
import * as memref from './ops.ts';
import { hasIdentityLayout } from './types.ts';
import {
  collapseOfCast,
  expandOfCast,
  staticView,
  subViewOfCast,
  subViewOfConstants,
  viewOfCast,
  wholeSubView,
} from './view-patterns.ts';

type Copy = ViewOf<typeof memref.Copy>;

function emptyCopy({ ir, op }: Copy, rewriter: Rewriter): boolean {
  return ir.operandTypes(op).some((type) => (type as BaseMemRefType).shape?.includes(0n)) && rewriter.erase(op);
}

function selfCopy({ op, source, target }: Copy, rewriter: Rewriter): boolean {
  return source === target && rewriter.erase(op);
}

/** Whether `value` is plainly there already when `op` runs. Both are in reach of `user`. */
function isDefinedBefore(ir: Store, value: Value, op: Op, user: Op): boolean {
  const block = ir.parentBlock(op);
  if (ir.definingBlock(value) === block) {
    const definition = ir.definingOp(value);
    return !definition || ir.isBefore(definition, op);
  }
  const region = definingRegion(ir, value)!;
  return ir.parentBlock(user) === block || (region !== ir.parentRegion(op) && !!ancestorInRegion(ir, op, region));
}

/** dim(reshape(x, shape), i)  =>  shape[i], read just after the reshape, since the shape may change later */
function dimOfReshape({ ir, op, source, index }: DimView, rewriter: Rewriter): boolean {
  const reshape = memref.Reshape.defining(ir, source);
  if (!reshape || !isDefinedBefore(ir, index, reshape.op, op)) return false;
  const size = rewriter.after(reshape.op).value(memref.Load, { memref: reshape.shape, indices: [index] });
  return rewriter.replace(op, castToIndex(rewriter, size));
}

export function memrefRules(): DialectRules {
  const { Alloc, Alloca, AllocaScope, CollapseShape: Collapse, ExpandShape: Expand, ReinterpretCast, SubView } = memref;
  const reshapes: Reshapes = {
    Collapse,
    Expand,
    Cast: memref.Cast,
    isDense: (type) => hasIdentityLayout(type as MemRefType),
  };
  return {
    reach: 'isolated',
    folds: memrefFolds(),
    partialFolds: [pattern(memref.ExtractStridedMetadata, knownMetadata)],
    materializeConstant,
    patterns: {
      SimplifyAllocConst: [pattern(Alloc, staticAllocation), pattern(Alloca, staticAllocation)],
      SimplifyDeadAlloc: [
        pattern(Alloc, deadAllocation),
        pattern(Alloca, deadAllocation),
        pattern(memref.Realloc, deadAllocation),
      ],
      AllocaScopeInliner: pattern(AllocaScope, needlessScope),
      AllocaScopeHoister: pattern(AllocaScope, hoistAllocas),
      FoldEmptyCopy: pattern(memref.Copy, emptyCopy),
      FoldSelfCopy: pattern(memref.Copy, selfCopy),
      DimOfMemRefReshape: pattern(memref.Dim, dimOfReshape),
      ...reshapePatterns(reshapes),
      CollapseShapeOpMemRefCastFolder: pattern(Collapse, collapseOfCast),
      ExpandShapeOpMemRefCastFolder: pattern(Expand, expandOfCast),
      ReinterpretCastOpExtractStridedMetadataFolder: pattern(ReinterpretCast, reinterpretOfBase),
      ReinterpretCastOpConstantFolder: pattern(ReinterpretCast, reinterpretOfConstants),
      OpWithOffsetSizesAndStridesConstantArgumentFolder: pattern(SubView, subViewOfConstants),
      SubViewOpMemRefCastFolder: pattern(SubView, subViewOfCast),
      TrivialSubViewOpFolder: pattern(SubView, wholeSubView),
      ViewOpShapeFolder: pattern(memref.View, staticView),
      ViewOpMemrefCastFolder: pattern(memref.View, viewOfCast),
    },
  };
}
