import type { CallGraph, CallGraphNode } from '../../analysis/call-graph.ts';
import { stronglyConnectedComponents } from '../../analysis/components.ts';
import { SymbolRefAttr } from '../../ir/attributes.ts';
import type { Block, Op, Region } from '../../ir/handles.ts';
import { asCall } from '../../ir/interfaces/calls.ts';
import { isLoop } from '../../ir/interfaces/loops.ts';
import { isRegionBranch, isRepetitiveRegion } from '../../ir/interfaces/region-branches.ts';
import type { Store } from '../../ir/store/store.ts';
import { AutomaticAllocationScope } from '../../ir/traits.ts';

export interface CallSite {
  readonly call: Op;
  readonly callee: CallGraphNode;
  /** The call whose inlining brought this one here. */
  readonly origin: CallSite | undefined;
  /** Whether it may run again before the stack around it is released. */
  readonly repeats: boolean;
}

function mayRepeat(ir: Store, region: Region): boolean {
  const owner = ir.regionOwner(region)!;
  return isLoop(ir, owner) || !isRegionBranch(ir, owner) || isRepetitiveRegion(ir, region);
}

/** Loops claim to be allocation scopes too, but their lowerings release nothing. */
export function releasesStack(ir: Store, op: Op): boolean {
  return ir.definition(op).has(AutomaticAllocationScope) && !isLoop(ir, op);
}

function blocksOnCycles(ir: Store, region: Region): Set<Block> {
  const components = stronglyConnectedComponents(ir.blocks(region), (block) => ir.blockSuccessors(block));
  const isCycle = (blocks: Block[]): boolean => blocks.length > 1 || ir.blockSuccessors(blocks[0]).includes(blocks[0]);
  return new Set(components.filter(isCycle).flat());
}

/** The calls in `body` to callables of the graph, in mlir-opt's order. It leaves out the callables inside `body`. */
export function findCallSites(ir: Store, graph: CallGraph, body: Region, origin?: CallSite): CallSite[] {
  const sites: CallSite[] = [];
  const pending: { block: Block; repeats: boolean }[] = [];
  const enter = (region: Region, repeats: boolean): void => {
    const cyclic = repeats || ir.hasOneBlock(region) ? undefined : blocksOnCycles(ir, region);
    for (const block of ir.blocks(region)) pending.push({ block, repeats: cyclic?.has(block) ?? repeats });
  };
  enter(body, origin?.repeats ?? false);
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { block, repeats } = next;
    for (let op = ir.firstOp(block); op; op = ir.nextOp(op)) {
      if (ir.definition(op).hooks.call) {
        const name = asCall(ir, op)!.callee;
        // A body from another symbol table would lose the symbols that it names.
        const callee = name instanceof SymbolRefAttr && name.nested.length > 0 ? undefined : graph.calleeOf(op);
        if (callee) sites.push({ call: op, callee, origin, repeats });
      } else if (ir.regionCount(op) > 0 && !graph.nodes.has(op)) {
        for (const region of ir.regions(op))
          enter(region, !releasesStack(ir, op) && (repeats || mayRepeat(ir, region)));
      }
    }
  }
  return sites;
}
