import type { CallGraphNode } from '../../analysis/call-graph.ts';
import { isWithin } from '../../ir/ancestry.ts';
import type { Type } from '../../ir/element.ts';
import type { Op, Region } from '../../ir/handles.ts';
import { asCall, asCallable } from '../../ir/interfaces/calls.ts';
import { ownEffects } from '../../ir/interfaces/effects.ts';
import { ReturnLike } from '../../ir/interfaces/region-branches.ts';
import type { Store } from '../../ir/store/store.ts';
import { SymbolOp, SymbolTable } from '../../ir/symbols.ts';
import { GraphRegions, IsolatedFromAbove, SingleBlock, Terminator } from '../../ir/traits.ts';
import { type CallSite, releasesStack } from './call-sites.ts';

function areSame(a: readonly Type[], b: readonly Type[]): boolean {
  return a.length === b.length && a.every((type, i) => type === b[i]);
}

function isForbidden(ir: Store, op: Op): boolean {
  const definition = ir.definition(op);
  return definition.hooks.inlining?.isForbidden?.(definition.view(ir, op)) ?? false;
}

/** What the inliner needs to know of a body, until that changes. */
export class BodyFacts {
  /** The number of ops, at any depth. */
  size = 0;
  /** How deep regions nest inside it. */
  depth = 0;
  /** Whether it is one block, whose terminator can simply go. */
  readonly isStraight: boolean;
  readonly resultTypes: readonly Type[];
  isMovable: boolean;
  growsStack = false;
  /** The ops with a say in where they go. */
  readonly choosyOps: Op[] = [];

  constructor(
    private readonly ir: Store,
    { op, body }: CallGraphNode,
  ) {
    this.resultTypes = asCallable(ir, op)!.resultTypes;
    const exits = ir.blocks(body).map((block) => ir.lastOp(block));
    this.isMovable = exits.length > 0 && exits.every((exit) => exit !== undefined && this.isUnderstood(exit));
    this.isStraight =
      this.isMovable &&
      exits.length === 1 &&
      (this.resultTypes.length === 0 || ir.definition(exits[0]!).has(ReturnLike));
    this.survey(body, 0, true);
  }

  private isUnderstood(terminator: Op): boolean {
    const { ir } = this;
    const definition = ir.definition(terminator);
    if (definition.has(ReturnLike)) return areSame(ir.operandTypes(terminator), this.resultTypes);
    return ir.successorCount(terminator) > 0 || definition.hooks.inlining?.neverReturns === true;
  }

  private survey(region: Region, depth: number, sharesStack: boolean): void {
    const { ir } = this;
    this.depth = Math.max(this.depth, depth);
    for (let block = ir.firstBlock(region); block; block = ir.nextBlock(block)) {
      for (let op = ir.firstOp(block); op; op = ir.nextOp(op)) {
        const definition = ir.definition(op);
        this.size++;
        if (definition.mayHave(SymbolTable) || definition.has(SymbolOp)) this.isMovable = false;
        if (definition.hooks.inlining?.mayMoveTo) this.choosyOps.push(op);
        if (sharesStack && definition.hooks.effects) this.growsStack ||= ownEffects(ir, op)!.some((e) => e.isOnStack);
        for (let i = 0; i < ir.regionCount(op); i++) {
          this.survey(ir.region(op, i), depth + 1, sharesStack && !releasesStack(ir, op));
        }
      }
    }
  }
}

function mayHoldSeveralBlocks(ir: Store, region: Region): boolean {
  const definition = ir.definition(ir.regionOwner(region)!);
  const groups = definition.layout.regions.all;
  // Only the last group of regions can vary in length.
  return (
    !definition.has(SingleBlock) && groups[Math.min(ir.regionIndex(region), groups.length - 1)].constraint.accepts(2)
  );
}

/** Whether the program stays valid, and does the same, with the callee's body in place of the call. */
export function isLegalToInline(ir: Store, { call, callee, repeats }: CallSite, facts: BodyFacts): boolean {
  if (!facts.isMovable || (repeats && facts.growsStack)) return false;
  if (ir.definition(call).has(Terminator) || isForbidden(ir, call) || isForbidden(ir, callee.op)) return false;
  const callable = ir.definition(callee.op);
  // Only a callee that is a value is sure to be visible from the call, with all that it captures.
  if (isWithin(ir, call, callee.op) || (callable.has(SymbolOp) && !callable.has(IsolatedFromAbove))) return false;

  const values = asCall(ir, call)!.arguments.values();
  if (!areSame(ir.typesOf(values), ir.typesOf(ir.arguments(ir.firstBlock(callee.body)!)))) return false;
  if (!areSame(ir.resultTypes(call), facts.resultTypes)) return false;
  if (values.some((value) => ir.definingOp(value) === call)) return false;

  const destination = ir.parentRegion(call)!;
  const owner = ir.regionOwner(destination)!;
  const holder = ir.definition(owner);
  if (holder.mayHave(GraphRegions)) return false;
  if (!facts.isStraight && !(callable.hooks.inlining?.jump && mayHoldSeveralBlocks(ir, destination))) return false;
  if (holder.hooks.inlining?.accepts?.(holder.view(ir, owner), callee.body, values) === false) return false;
  return facts.choosyOps.every((op) => {
    const definition = ir.definition(op);
    return definition.hooks.inlining!.mayMoveTo!(definition.view(ir, op), destination);
  });
}
