// Blocks that differ only in the values that they take from outside become one, which takes those as arguments.
import type { Block, Op, Region, Value } from '../ir/handles.ts';
import { isBranch, successorOperands } from '../ir/interfaces/branches.ts';
import type { Store } from '../ir/store/store.ts';
import { walkRegions } from '../ir/walk.ts';
import type { Rewriter } from './rewriter.ts';

/** The groups of two or more blocks with one key, each in the order given. A block without a key is in none. */
function alike(blocks: readonly Block[], keyOf: (block: Block) => string | undefined): Block[][] {
  const groups = new Map<string, Block[]>();
  for (const block of blocks) {
    const key = keyOf(block);
    if (key !== undefined) groups.getOrInsert(key, []).push(block);
  }
  return [...groups.values()].filter(({ length }) => length > 1);
}

/** Equal for blocks that can be merged, given equal successors. Absent if it has regions or is used from outside. */
function contentKey(ir: Store, block: Block): string | undefined {
  const ops = ir.ops(block);
  if (ops.some((op) => ir.regions(op).some((region) => ir.firstBlock(region)))) return undefined;
  const defined = ir.arguments(block).concat(ops.flatMap((op) => ir.results(op)));
  if (defined.some((value) => ir.users(value).some((user) => ir.parentBlock(user) !== block))) return undefined;
  const positions = new Map(defined.map((value, i) => [value, i]));
  const describe = (value: Value): string => {
    if (positions.has(value)) return `%${positions.get(value)}`;
    const source = ir.definingOp(value);
    // A branch cannot pass on its own result.
    return source && ir.successorCount(source) > 0 ? `=${value}` : `:${ir.typeOf(value).id}`;
  };
  const describeOp = (op: Op): string => {
    const shape = [ir.definitionId(op), ir.rawProperties(op)?.id, ir.attributes(op).id];
    return `${shape},${ir.resultCount(op)},${ir.regionCount(op)}(${ir.operands(op).map(describe)})`;
  };
  return `${defined.map((value) => ir.typeOf(value).id)};${ops.map(describeOp).join('')}`;
}

/** Merges the blocks into the first. Declines if that needs new arguments, which some edge cannot pass. */
function merge(rewriter: Rewriter, blocks: readonly Block[]): boolean {
  const { ir } = rewriter;
  const [leader, ...others] = blocks;
  const bodies = blocks.map((block) => ir.ops(block));
  const differences = bodies[0].flatMap((op, position) =>
    ir.operands(op).flatMap((value, index) => {
      if (ir.definingBlock(value) === leader) return [];
      const values = bodies.map((ops) => ir.operand(ops[position], index));
      return values.every((other) => other === value) ? [] : [{ op, index, values }];
    }),
  );
  const edges = blocks.map((block) => ir.incomingEdges(block));
  if (differences.length > 0 && !edges.flat().every(({ op }) => isBranch(ir, op))) return false;

  const added = new Map<string, Value>();
  const passed: Value[][] = [];
  for (const { op, index, values } of differences) {
    const key = values.join();
    if (!added.has(key)) {
      added.set(key, ir.addArgument(leader, ir.typeOf(values[0]), ir.valueLocation(values[0])));
      passed.push(values);
    }
    ir.setOperand(op, index, added.get(key)!);
  }
  for (let i = 0; i < blocks.length && passed.length > 0; i++) {
    for (const { op, index } of edges[i]) successorOperands(ir, op, index)!.append(passed.map((values) => values[i]));
  }
  for (const block of others) ir.redirectEdges(block, leader);
  rewriter.eraseBlocks(others);
  return true;
}

function mergeIn(rewriter: Rewriter, region: Region): boolean {
  const { ir } = rewriter;
  if (ir.firstBlock(region) === ir.lastBlock(region)) return false;
  let candidates = ir.blocks(region).slice(1);
  let order: Map<Block, number> | undefined;
  while (candidates.length > 1) {
    const leaders = alike(candidates, (block) => ir.blockSuccessors(block).join())
      .flatMap((blocks) => alike(blocks, (block) => contentKey(ir, block)))
      .filter((blocks) => merge(rewriter, blocks))
      .map(([leader]) => leader);
    if (leaders.length === 0) break;
    // Only the blocks that lead to a merged one have changed.
    order ??= new Map(candidates.map((block, i) => [block, i]));
    const place = order;
    candidates = [...new Set(leaders.flatMap((leader) => ir.predecessors(leader)))]
      .filter((block) => place.has(block))
      .sort((a, b) => place.get(a)! - place.get(b)!);
  }
  return order !== undefined;
}

/** In `region` and all regions inside it. Answers whether there were any. */
export function mergeIdenticalBlocks(rewriter: Rewriter, region: Region): boolean {
  let hasMerged = false;
  const mergeAll = (inner: Region): void => {
    hasMerged = mergeIn(rewriter, inner) || hasMerged;
  };
  walkRegions(rewriter.ir, { region }, mergeAll, { order: 'pre' });
  return hasMerged;
}
