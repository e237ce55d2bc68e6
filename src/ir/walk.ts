import type { Block, Op, Region } from './handles.ts';
import type { OpDefinition } from './op-definition.ts';
import type { Store } from './store/store.ts';

/** 'skip' leaves out what lies inside, which only means something before it was visited. No answer is 'advance'. */
// biome-ignore lint/suspicious/noConfusingVoidType: a callback need not return anything
export type WalkResult = 'advance' | 'skip' | 'interrupt' | void;

/**
 * A callback may erase what it is given, and may insert ops. It must not erase or move the op or block that follows.
 * New ops in front of that following op are not visited.
 */
export interface Visitor {
  beforeOperation?(op: Op): WalkResult;
  afterOperation?(op: Op): WalkResult;
  beforeRegion?(region: Region): WalkResult;
  afterRegion?(region: Region): WalkResult;
  beforeBlock?(block: Block): WalkResult;
  afterBlock?(block: Block): WalkResult;
}

export type WalkStart = Op | { readonly block: Block } | { readonly region: Region };

export interface WalkOptions {
  /** Whether a thing comes before ('pre') or after ('post', the default) what lies inside it. */
  readonly order?: 'pre' | 'post';
}

const enum Step {
  EnterOp,
  LeaveOp,
  EnterRegion,
  LeaveRegion,
  EnterBlock,
  LeaveBlock,
  /** Enter this op or block and then those after it. */
  OpsFrom,
  BlocksFrom,
}

/** Visits `start` and all inside it, without recursion. Returns whether a callback interrupted. */
export function visit(ir: Store, start: WalkStart, visitor: Visitor): boolean {
  const { beforeOperation, afterOperation, beforeRegion, afterRegion, beforeBlock, afterBlock } = visitor;
  // Pairs of a handle and what to do with it.
  const stack: number[] = [];
  if (typeof start === 'number') stack.push(start, Step.EnterOp);
  else if ('block' in start) stack.push(start.block, Step.EnterBlock);
  else stack.push(start.region, Step.EnterRegion);

  while (stack.length > 0) {
    const step = stack.pop() as Step;
    const handle = stack.pop()!;
    let result: WalkResult = 'advance';
    if (step === Step.OpsFrom || step === Step.EnterOp) {
      for (let op = handle as Op | undefined, next: Op | undefined; op; op = next) {
        next = step === Step.OpsFrom ? ir.nextOp(op) : undefined;
        result = beforeOperation?.call(visitor, op);
        if (result === 'interrupt') return true;
        if (result === 'skip' || ir.isErased(op)) continue;
        if (ir.regionCount(op) === 0) {
          if (afterOperation?.call(visitor, op) === 'interrupt') return true;
          continue;
        }
        if (next) stack.push(next, Step.OpsFrom);
        if (afterOperation) stack.push(op, Step.LeaveOp);
        for (let i = ir.regionCount(op) - 1; i >= 0; i--) stack.push(ir.region(op, i), Step.EnterRegion);
        break;
      }
    } else if (step === Step.EnterRegion) {
      result = beforeRegion?.call(visitor, handle as Region);
      if (result === 'skip') continue;
      const first = ir.firstBlock(handle as Region);
      if (afterRegion) stack.push(handle, Step.LeaveRegion);
      if (first) stack.push(first, Step.BlocksFrom);
    } else if (step === Step.BlocksFrom || step === Step.EnterBlock) {
      const block = handle as Block;
      const next = step === Step.BlocksFrom && ir.nextBlock(block);
      if (next) stack.push(next, Step.BlocksFrom);
      result = beforeBlock?.call(visitor, block);
      if (result !== 'skip' && !ir.isBlockErased(block)) {
        const first = ir.firstOp(block);
        if (afterBlock) stack.push(block, Step.LeaveBlock);
        if (first) stack.push(first, Step.OpsFrom);
      }
    } else if (step === Step.LeaveOp) result = afterOperation!.call(visitor, handle as Op);
    else if (step === Step.LeaveBlock) result = afterBlock!.call(visitor, handle as Block);
    else result = afterRegion!.call(visitor, handle as Region);
    if (result === 'interrupt') return true;
  }
  return false;
}

/** Calls `callback` on each op, or each of the kind `only`, `start` included. Returns whether it interrupted. */
export function walk(
  ir: Store,
  start: WalkStart,
  callback: (op: Op) => WalkResult,
  { order, only }: WalkOptions & { readonly only?: Pick<OpDefinition, 'is'> } = {},
): boolean {
  const onOp = only ? (op: Op): WalkResult => (only.is(ir, op) ? callback(op) : 'advance') : callback;
  return visit(ir, start, order === 'pre' ? { beforeOperation: onOp } : { afterOperation: onOp });
}

export function walkBlocks(
  ir: Store,
  start: WalkStart,
  callback: (block: Block) => WalkResult,
  { order }: WalkOptions = {},
): boolean {
  return visit(ir, start, order === 'pre' ? { beforeBlock: callback } : { afterBlock: callback });
}

export function walkRegions(
  ir: Store,
  start: WalkStart,
  callback: (region: Region) => WalkResult,
  { order }: WalkOptions = {},
): boolean {
  return visit(ir, start, order === 'pre' ? { beforeRegion: callback } : { afterRegion: callback });
}
