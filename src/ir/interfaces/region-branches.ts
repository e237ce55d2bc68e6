// Ops that pass control, and values, into their regions, between them and back out.
import { definingRegion } from '../ancestry.ts';
import type { ConstantOperands } from '../constants.ts';
import type { Type } from '../element.ts';
import type { Op, Region, Value } from '../handles.ts';
import { opError } from '../op-errors.ts';
import { OperandRange } from '../ops/operand-range.ts';
import type { Store } from '../store/store.ts';
import { Terminator, type Trait } from '../traits.ts';
import { verifyWeights } from './branches.ts';

/** The op itself: as a source, control entering it, and as a target, control leaving it. */
export const PARENT = 'parent';

/** Either end of an edge: the op itself or one of its regions. */
export type RegionBranchPoint = Region | typeof PARENT;

export interface RegionSuccessor {
  readonly target: RegionBranchPoint;
  /** The entry arguments of the region, or results of the op, that get the operands passed along the edge. */
  readonly inputs: readonly Value[];
}

/** How often a region runs each time that its op does. */
export interface InvocationBounds {
  readonly lower: number;
  /** `Infinity` where no limit is known. */
  readonly upper: number;
}

export const UNKNOWN_INVOCATIONS: InvocationBounds = { lower: 0, upper: Number.POSITIVE_INFINITY };

/** The `regionBranch` hooks of an op with the `RegionBranch` trait. */
export interface RegionBranchHooks<V> {
  /** Where control may go from `from`. It must not lead into a region that has no block. */
  successors(op: V, from: RegionBranchPoint): readonly RegionBranchPoint[];
  /** Where control may go first if the op's operands are `constants`. By default the successors of `PARENT`. */
  entrySuccessors?(op: V, constants: ConstantOperands): readonly RegionBranchPoint[];
  /** What the op passes on entry. By default nothing. */
  entryOperands?(op: V, target: RegionBranchPoint): OperandRange;
  /**
   * Which arguments of a region, or results of the op, get what is passed. By default all of them.
   * The others, such as an induction variable, get values that the op makes itself.
   */
  inputs?(op: V, target: RegionBranchPoint): readonly Value[];
  /** One entry for each region. */
  invocationBounds?(op: V, constants: ConstantOperands): readonly InvocationBounds[];
  /** How likely each region is, relative to the others. */
  weights?(op: V): readonly number[] | undefined;
  /** By default the types must be equal. */
  areTypesCompatible?(operand: Type, input: Type): boolean;
}

/** The `regionTerminator` hooks of an op that ends a region and is not plainly `ReturnLike`. */
export interface RegionTerminatorHooks<V> {
  operands(op: V, target: RegionBranchPoint): OperandRange;
  /** Where control may go if the terminator's operands are `constants`. By default the successors of its region. */
  successors?(op: V, constants: ConstantOperands): readonly RegionBranchPoint[];
}

/** One way that control may take, with the values that go along: `operands.at(i)` becomes `inputs[i]`. */
export interface RegionEdge extends RegionSuccessor {
  readonly from: RegionBranchPoint;
  /** Operands of the op itself on entry, and otherwise of a terminator in `from`. */
  readonly operands: OperandRange;
}

/** A terminator that leaves its region and passes all of its operands on. */
export const ReturnLike: Trait = { name: 'ReturnLike', implies: [Terminator] };

export function isRegionBranch(ir: Store, op: Op): boolean {
  return ir.definition(op).hooks.regionBranch !== undefined;
}

export function isRegionTerminator(ir: Store, op: Op): boolean {
  const definition = ir.definition(op);
  return definition.has(ReturnLike) || definition.hooks.regionTerminator !== undefined;
}

/** The terminators through which control leaves the region. */
export function regionTerminators(ir: Store, region: Region): Op[] {
  const terminators: Op[] = [];
  for (let block = ir.firstBlock(region); block; block = ir.nextBlock(block)) {
    const last = ir.lastOp(block);
    if (last && isRegionTerminator(ir, last)) terminators.push(last);
  }
  return terminators;
}

/** Whether an opaque op ends a block of `op`. It may leave the region with any values, along no edge that we know. */
export function hasOpaqueExit(ir: Store, op: Op): boolean {
  for (let i = 0; i < ir.regionCount(op); i++) {
    for (let block = ir.firstBlock(ir.region(op, i)); block; block = ir.nextBlock(block)) {
      const last = ir.lastOp(block);
      if (last && ir.definition(last).isOpaque) return true;
    }
  }
  return false;
}

// The queries from here on take a region branch as `op`.

function successorPoints(ir: Store, op: Op, from: RegionBranchPoint): readonly RegionBranchPoint[] {
  const definition = ir.definition(op);
  return definition.hooks.regionBranch!.successors(definition.view(ir, op), from);
}

export function successorInputs(ir: Store, op: Op, target: RegionBranchPoint): readonly Value[] {
  const definition = ir.definition(op);
  const { inputs } = definition.hooks.regionBranch!;
  if (inputs) return inputs(definition.view(ir, op), target);
  return target === PARENT ? ir.results(op) : ir.arguments(ir.firstBlock(target)!);
}

function withInputs(ir: Store, op: Op, targets: readonly RegionBranchPoint[]): RegionSuccessor[] {
  return targets.map((target) => ({ target, inputs: successorInputs(ir, op, target) }));
}

export function regionSuccessors(ir: Store, op: Op, from: RegionBranchPoint): RegionSuccessor[] {
  return withInputs(ir, op, successorPoints(ir, op, from));
}

/** Where control may go first if the operands of `op` are `constants`. */
export function entrySuccessors(ir: Store, op: Op, constants: ConstantOperands): RegionSuccessor[] {
  const definition = ir.definition(op);
  const targets = definition.hooks.regionBranch!.entrySuccessors?.(definition.view(ir, op), constants);
  return withInputs(ir, op, targets ?? successorPoints(ir, op, PARENT));
}

/** Where control may go from a terminator in a region branch if its operands are `constants`. */
export function terminatorSuccessors(ir: Store, terminator: Op, constants: ConstantOperands): RegionSuccessor[] {
  const op = ir.parentOp(terminator)!;
  const definition = ir.definition(terminator);
  const targets = definition.hooks.regionTerminator?.successors?.(definition.view(ir, terminator), constants);
  return withInputs(ir, op, targets ?? successorPoints(ir, op, ir.parentRegion(terminator)!));
}

export function entryOperands(ir: Store, op: Op, target: RegionBranchPoint): OperandRange {
  const definition = ir.definition(op);
  const operands = definition.hooks.regionBranch!.entryOperands?.(definition.view(ir, op), target);
  return operands ?? new OperandRange(ir, op, ir.operandCount(op));
}

export function terminatorOperands(ir: Store, terminator: Op, target: RegionBranchPoint): OperandRange {
  const definition = ir.definition(terminator);
  const operands = definition.hooks.regionTerminator?.operands(definition.view(ir, terminator), target);
  return operands ?? new OperandRange(ir, terminator);
}

/** Every edge: first those on entry, then those of each terminator in order. See also `hasOpaqueExit`. */
export function regionEdges(ir: Store, op: Op): RegionEdge[] {
  const edges: RegionEdge[] = [];
  for (const target of successorPoints(ir, op, PARENT)) {
    const inputs = successorInputs(ir, op, target);
    edges.push({ from: PARENT, target, inputs, operands: entryOperands(ir, op, target) });
  }
  for (let i = 0; i < ir.regionCount(op); i++) {
    const from = ir.region(op, i);
    for (const terminator of regionTerminators(ir, from)) {
      for (const target of successorPoints(ir, op, from)) {
        const inputs = successorInputs(ir, op, target);
        edges.push({ from, target, inputs, operands: terminatorOperands(ir, terminator, target) });
      }
    }
  }
  return edges;
}

/** One entry for each region, if the operands of `op` are `constants`. */
export function invocationBounds(ir: Store, op: Op, constants: ConstantOperands): readonly InvocationBounds[] {
  const definition = ir.definition(op);
  const bounds = definition.hooks.regionBranch!.invocationBounds?.(definition.view(ir, op), constants);
  return bounds ?? ir.regions(op).map(() => UNKNOWN_INVOCATIONS);
}

export function regionWeights(ir: Store, op: Op): readonly number[] | undefined {
  const definition = ir.definition(op);
  return definition.hooks.regionBranch!.weights?.(definition.view(ir, op));
}

/** The regions that may run after `from`, before control leaves the op. */
function regionsAfter(ir: Store, op: Op, from: RegionBranchPoint): Set<Region> {
  const reached = new Set<Region>();
  const follow = (point: RegionBranchPoint): void => {
    for (const target of successorPoints(ir, op, point)) if (target !== PARENT) reached.add(target);
  };
  follow(from);
  for (const region of reached) follow(region);
  return reached;
}

/** Whether the region belongs to a region branch, and control may come back to it without leaving that op. */
export function isRepetitiveRegion(ir: Store, region: Region): boolean {
  const op = ir.regionOwner(region);
  return op !== undefined && isRegionBranch(ir, op) && regionsAfter(ir, op, region).has(region);
}

/** Whether control can reach a repetitive region of `op`. */
export function hasLoop(ir: Store, op: Op): boolean {
  return [...regionsAfter(ir, op, PARENT)].some((region) => isRepetitiveRegion(ir, region));
}

function regionsOutFrom(ir: Store, innermost: Region | undefined): Region[] {
  const regions: Region[] = [];
  for (let region = innermost; region;) {
    regions.push(region);
    const owner = ir.regionOwner(region);
    region = owner && ir.parentRegion(owner);
  }
  return regions;
}

/** The nearest repetitive region around an op, or around the definition of a value. */
export function getEnclosingRepetitiveRegion(ir: Store, inner: Op | { readonly value: Value }): Region | undefined {
  const innermost = typeof inner === 'number' ? ir.parentRegion(inner) : definingRegion(ir, inner.value);
  return regionsOutFrom(ir, innermost).find((region) => isRepetitiveRegion(ir, region));
}

/** Whether one run of the nearest region branch around both ops runs at most one of them. */
export function insideMutuallyExclusiveRegions(ir: Store, a: Op, b: Op): boolean {
  const aroundB = regionsOutFrom(ir, ir.parentRegion(b));
  for (const regionA of regionsOutFrom(ir, ir.parentRegion(a))) {
    const op = ir.regionOwner(regionA);
    const regionB = aroundB.find((region) => ir.regionOwner(region) === op);
    if (!op || !regionB || !isRegionBranch(ir, op)) continue;
    if (regionA === regionB) return false;
    return !regionsAfter(ir, op, regionA).has(regionB) && !regionsAfter(ir, op, regionB).has(regionA);
  }
  return false;
}

function edgeProblem(ir: Store, op: Op, { operands, inputs }: RegionEdge): string | undefined {
  if (operands.length !== inputs.length) {
    return `region branch point has ${operands.length} operands, but region successor needs ${inputs.length} inputs`;
  }
  for (let i = 0; i < inputs.length; i++) {
    const from = ir.typeOf(operands.at(i));
    const to = ir.typeOf(inputs[i]);
    if (ir.definition(op).hooks.regionBranch!.areTypesCompatible?.(from, to) ?? from === to) continue;
    return `successor operand type #${i} '${from}' should match successor input type #${i} '${to}'`;
  }
  return undefined;
}

/** An op with `regionBranch` hooks, whose every edge is checked. */
export const RegionBranch: Trait = {
  name: 'RegionBranch',
  verifiesByShape: true,
  verify: (ir, op) => verifyWeights(ir, op, 'region', regionWeights(ir, op)),
  verifyRegionTypes(ir, op) {
    for (const edge of regionEdges(ir, op)) {
      const problem = edgeProblem(ir, op, edge);
      if (!problem) continue;
      const from = edge.from === PARENT ? PARENT : `Operation ${ir.name(edge.operands.op)}`;
      const to = edge.target === PARENT ? PARENT : `Region #${ir.regionIndex(edge.target)}`;
      const error = opError(ir, op, `along control flow edge from ${from} to ${to}: ${problem}`);
      throw error.note('region branch point', ir.location(edge.operands.op));
    }
  },
};
