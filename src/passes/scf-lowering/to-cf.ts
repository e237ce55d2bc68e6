import { IndexCast, IndexCastUI } from '../../dialects/arith/ops.ts';
import { Br, CondBr, Switch } from '../../dialects/cf/ops.ts';
import {
  Condition,
  ExecuteRegion,
  For,
  Forall,
  If,
  IndexSwitch,
  Parallel,
  While,
  Yield,
} from '../../dialects/scf/ops.ts';
import { blockOf, doesNothing, terminatorOf } from '../../dialects/scf/regions.ts';
import { sameItems } from '../../dialects/shared/shapes.ts';
import { DictionaryAttr } from '../../ir/attributes.ts';
import { constantInt } from '../../ir/constants.ts';
import { DenseElementsAttr } from '../../ir/elements/dense.ts';
import type { Block, Op, Region, Value } from '../../ir/handles.ts';
import { fitsSigned } from '../../ir/numbers/integer.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import { OpaqueAttr } from '../../ir/opaque-elements.ts';
import { VectorType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { type IntegerType, i32, i64 } from '../../ir/types.ts';
import { applyConversion } from '../../rewrite/conversion.ts';
import { type Pattern, PatternSet, pattern } from '../../rewrite/pattern.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { definePass, option } from '../pass.ts';
import { buildLoopStep, buildLoopTest } from './counting.ts';
import { serializeForall, serializeParallel } from './loop-nests.ts';

/** Ends blocks at the ops to lower. It cuts a block at all of them at once, from the back, so that each op moves once. */
class Splitter {
  /** The blocks that hold what followed an op that is still to be lowered. */
  private readonly waiting = new Set<Block>();

  constructor(
    private readonly ir: Store,
    private readonly isCut: (op: Op) => boolean,
  ) {}

  /** Makes `op` the last in its block, and answers with the next block, which holds the ops that followed it. */
  after(op: Op): Block {
    const { ir, waiting } = this;
    const block = ir.parentBlock(op)!;
    if (!ir.nextOp(op) && waiting.delete(ir.nextBlock(block)!)) return ir.nextBlock(block)!;
    for (let later = ir.lastOp(block)!; later !== op; later = ir.previousOp(later)!) {
      if (this.isCut(later)) waiting.add(ir.splitBlock(block, ir.nextOp(later)));
    }
    return ir.splitBlock(block, ir.nextOp(op));
  }
}

/** The attributes with values of the LLVM dialect, such as loop annotations, which go on the branch back. */
function loopMetadata(ir: Store, loop: Op): DictionaryAttr | undefined {
  if (ir.attributes(loop).size === 0) return undefined;
  const entries = ir.attributes(loop).entries();
  return DictionaryAttr.get(
    ir.context,
    entries.filter(([, value]) => value instanceof OpaqueAttr && value.dialect === 'llvm'),
  );
}

/** Moves the blocks of `region` in front of `next`, and answers with the first. */
function spill(ir: Store, region: Region, next: Block): Block {
  const entry = blockOf(ir, region);
  ir.moveBlocks(region, ir.blockRegion(next)!, next);
  return entry;
}

/** Spills a region whose yields become branches to `join`. */
function spillBranch(rewriter: Rewriter, region: Region, join: Block): Block {
  const { ir } = rewriter;
  for (let block = ir.firstBlock(region); block; block = ir.nextBlock(block)) {
    const last = ir.lastOp(block)!;
    if (!Yield.is(ir, last)) continue;
    rewriter.atEnd(block).op(Br, { dest: join, destOperands: ir.operands(last) });
    rewriter.erase(last);
  }
  return spill(ir, region, join);
}

function addResultArguments(ir: Store, op: Op, block: Block): Value[] {
  return ir.resultTypes(op).map((type) => ir.addArgument(block, type, ir.location(op)));
}

/** Each builds branches in front of the op, and answers with the values for its results. Control goes on at `rest`. */
type Lowering<D> = (view: ViewOf<D>, rewriter: Rewriter, rest: Block) => readonly Value[];

const lowerFor: Lowering<typeof For> = (loop, rewriter, rest) => {
  const { ir, op } = loop;
  const header = spill(ir, loop.region, rest);
  const [counter, ...carried] = ir.arguments(header);
  const body = ir.splitBlock(header, ir.firstOp(header));
  const terminator = ir.lastOp(body)!;
  const destOperands = [buildLoopStep(rewriter.atEnd(body), loop, counter), ...ir.operands(terminator)];
  rewriter.op(Br, { dest: header, destOperands, attributes: loopMetadata(ir, op) });
  rewriter.erase(terminator);
  rewriter.before(op).op(Br, { dest: header, destOperands: [loop.lowerBound, ...loop.initArgs] });
  const condition = buildLoopTest(rewriter.atEnd(header), loop, counter);
  rewriter.op(CondBr, { condition, trueDest: body, falseDest: rest });
  return carried;
};

const lowerIf: Lowering<typeof If> = ({ ir, op, condition, thenRegion, elseRegion }, rewriter, rest) => {
  let join = rest;
  if (ir.resultCount(op) > 0) {
    join = rewriter.createBlock(ir.blockRegion(rest)!, ir.resultTypes(op), rest);
    rewriter.op(Br, { dest: rest });
  }
  const trueDest = spillBranch(rewriter, thenRegion, join);
  const falseDest = ir.firstBlock(elseRegion) ? spillBranch(rewriter, elseRegion, join) : join;
  rewriter.before(op).op(CondBr, { condition, trueDest, falseDest });
  return ir.arguments(join);
};

const lowerExecuteRegion: Lowering<typeof ExecuteRegion> = ({ ir, op, region }, rewriter, rest) => {
  rewriter.op(Br, { dest: blockOf(ir, region) });
  spillBranch(rewriter, region, rest);
  return addResultArguments(ir, op, rest);
};

/** A second region that only hands its arguments back gets no block. */
const lowerWhile: Lowering<typeof While> = ({ ir, op, inits, before, after }, rewriter, rest) => {
  const test = Condition.view(ir, terminatorOf(ir, before));
  const { condition, args } = test;
  const terminator = terminatorOf(ir, after);
  const yielded = ir.operands(terminator);
  const isDoWhile = doesNothing(ir, after) && sameItems(yielded, ir.arguments(blockOf(ir, after)));
  const attributes = loopMetadata(ir, op);
  const header = spill(ir, before, rest);
  const trueDest = isDoWhile ? header : spill(ir, after, rest);
  rewriter.op(Br, { dest: header, destOperands: inits });
  const branch = { condition, trueDest, trueDestOperands: args, falseDest: rest };
  rewriter.at(test.op).op(CondBr, { ...branch, attributes: isDoWhile ? attributes : undefined });
  rewriter.erase(test.op);
  if (!isDoWhile) rewriter.at(terminator).op(Br, { dest: header, destOperands: yielded, attributes });
  rewriter.erase(terminator);
  return args;
};

function isKnownToFitI32(ir: Store, index: Value): boolean {
  const constant = constantInt(ir, index);
  if (constant !== undefined) return fitsSigned(constant, 32);
  const cast = IndexCast.defining(ir, index) ?? IndexCastUI.defining(ir, index);
  return cast !== undefined && (ir.typeOf(cast.in) as IntegerType).width <= (IndexCast.is(ir, cast.op) ? 32 : 31);
}

/** The flag has 32 bits, as in mlir-opt, only where that cannot pick another case. */
const lowerIndexSwitch: Lowering<typeof IndexSwitch> = (view, rewriter, rest) => {
  const { ir, context, op, arg, cases } = view;
  const results = addResultArguments(ir, op, rest);
  const spillCase = (region: Region): Block => {
    rewriter.location = ir.location(terminatorOf(ir, region));
    return spillBranch(rewriter, region, rest);
  };
  const caseDestinations = view.caseRegions.map(spillCase);
  const defaultDestination = spillCase(view.defaultRegion);
  const isNarrow = cases.length === 0 || (isKnownToFitI32(ir, arg) && cases.every((value) => fitsSigned(value, 32)));
  const type = isNarrow ? i32 : i64;
  rewriter.at(op).op(Switch, {
    flag: rewriter.value(IndexCast, { in: arg, out: type }),
    case_values:
      cases.length > 0
        ? DenseElementsAttr.get(context, VectorType.get(context, [BigInt(cases.length)], type), cases)
        : undefined,
    caseOperands: cases.map(() => []),
    caseDestinations,
    defaultDestination,
  });
  return results;
};

/** The op leaves its block at once, so that the block ends in what stands for it. */
function replace(rewriter: Rewriter, op: Op, results: readonly Value[]): true {
  rewriter.ir.detachOp(op);
  return rewriter.replace(op, results);
}

function lowerings(splitter: Splitter): Pattern[] {
  const branching =
    <V extends { readonly op: Op }>(lower: (view: V, rewriter: Rewriter, rest: Block) => readonly Value[]) =>
    (view: V, rewriter: Rewriter): true =>
      replace(rewriter, view.op, lower(view, rewriter, splitter.after(view.op)));
  return [
    pattern(For, branching(lowerFor)),
    pattern(If, branching(lowerIf)),
    pattern(While, branching(lowerWhile)),
    pattern(ExecuteRegion, branching(lowerExecuteRegion)),
    pattern(IndexSwitch, branching(lowerIndexSwitch)),
    pattern(Parallel, (loop, rewriter) => replace(rewriter, loop.op, serializeParallel(rewriter, loop))),
    pattern(Forall, (loop, rewriter) => loop.outputs.length === 0 && serializeForall(rewriter, loop)),
  ];
}

export const convertScfToCf = definePass({
  name: 'convert-scf-to-cf',
  displayName: 'SCFToControlFlowPass',
  summary: 'Replace the loops and conditionals of scf with blocks and cf branches.',
  options: { allowPatternRollback: option.bool(true, 'Accepted for compatibility; it changes nothing.') },
  run(root, _, { ir }) {
    // A forall with no dimension leaves no loop behind that could take up the cut.
    const isCut = (op: Op): boolean => patterns.covers(ir, op) && Forall.match(ir, op)?.staticStep.length !== 0;
    const patterns: PatternSet = new PatternSet(lowerings(new Splitter(ir, isCut)));
    applyConversion(ir, root, patterns);
  },
});
