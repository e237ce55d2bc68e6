// Terminators that pass control, and values, to other blocks of their region.
import type { ConstantOperands } from '../constants.ts';
import type { Type } from '../element.ts';
import type { Op, Use, Value } from '../handles.ts';
import { errorAt } from '../op-errors.ts';
import type { OperandRange } from '../ops/operand-range.ts';
import type { Store } from '../store/store.ts';
import { Terminator, type Trait } from '../traits.ts';

/** The `branch` hooks of an op with the `Branch` trait. Successors go by number, since a block may come twice. */
export interface BranchHooks<V> {
  /** The operands that go to the arguments of that successor, after any produced ones. */
  operands(op: V, successor: number): OperandRange;
  /** How many leading arguments get a value that the op makes itself. By default none. */
  producedCount?(op: V, successor: number): number;
  /** The one successor that these operands lead to, where they settle it. */
  takenSuccessor?(op: V, constants: ConstantOperands): number | undefined;
  /** How likely each successor is, relative to the others. */
  weights?(op: V): readonly number[] | undefined;
  /** By default the types must be equal. */
  areTypesCompatible?(operand: Type, argument: Type): boolean;
}

/** What a branch passes along one edge. Indices are those of the successor's arguments. */
export class SuccessorOperands {
  constructor(
    readonly forwarded: OperandRange,
    readonly producedCount = 0,
  ) {}

  get size(): number {
    return this.producedCount + this.forwarded.length;
  }

  isProduced(index: number): boolean {
    return index < this.producedCount;
  }

  /** Absent where the branch produces the value. */
  at(index: number): Value | undefined {
    return this.isProduced(index) ? undefined : this.forwarded.at(index - this.producedCount);
  }

  /** The number, among all operands of the branch, of the one that goes to argument `index`. */
  operandIndex(index: number): number {
    return this.forwarded.start + this.forwardedIndex(index);
  }

  slice(start: number, length: number): OperandRange {
    return this.forwarded.slice(this.forwardedIndex(start), length);
  }

  erase(start: number, count = 1): void {
    this.forwarded.erase(this.forwardedIndex(start), count);
  }

  append(values: readonly Value[]): void {
    this.forwarded.append(values);
  }

  private forwardedIndex(index: number): number {
    if (this.isProduced(index)) throw new RangeError(`successor operand ${index} is produced, not forwarded`);
    return index - this.producedCount;
  }
}

export function isBranch(ir: Store, op: Op): boolean {
  return ir.definition(op).hooks.branch !== undefined;
}

/** Absent where `op` is no branch, so that it may pass anything. */
export function successorOperands(ir: Store, op: Op, successor: number): SuccessorOperands | undefined {
  const definition = ir.definition(op);
  const { branch } = definition.hooks;
  if (!branch) return undefined;
  const view = definition.view(ir, op);
  return new SuccessorOperands(branch.operands(view, successor), branch.producedCount?.(view, successor));
}

/** The block argument that this operand of a branch feeds, if it is forwarded. */
export function successorArgument(ir: Store, use: Use): Value | undefined {
  const op = ir.user(use);
  const index = ir.operandIndex(use);
  for (let i = 0; i < ir.successorCount(op); i++) {
    const operands = successorOperands(ir, op, i);
    if (!operands?.forwarded.covers(index)) continue;
    return ir.argument(ir.successor(op, i), operands.producedCount + index - operands.forwarded.start);
  }
  return undefined;
}

/** The number of the successor that `op` is sure to take if its operands are `constants`. */
export function takenSuccessor(ir: Store, op: Op, constants: ConstantOperands): number | undefined {
  const definition = ir.definition(op);
  return definition.hooks.branch?.takenSuccessor?.(definition.view(ir, op), constants);
}

export function branchWeights(ir: Store, op: Op): readonly number[] | undefined {
  const definition = ir.definition(op);
  return definition.hooks.branch?.weights?.(definition.view(ir, op));
}

/** An empty list of weights counts as none. */
export function verifyWeights(ir: Store, op: Op, kind: 'branch' | 'region', weights: readonly number[] = []): void {
  if (weights.length === 0) return;
  const [targets, count] = kind === 'branch' ? ['successors', ir.successorCount(op)] : ['regions', ir.regionCount(op)];
  if (weights.length !== count) {
    const message = `expects number of ${kind} weights to match number of ${targets}: ${weights.length} vs ${count}`;
    throw errorAt(ir, op, message);
  }
  if (weights.every((weight) => weight === 0)) throw errorAt(ir, op, 'branch weights cannot all be zero');
}

function verifyBranch(ir: Store, op: Op): void {
  const definition = ir.definition(op);
  const branch = definition.hooks.branch!;
  const view = definition.view(ir, op);
  for (let i = 0; i < ir.successorCount(op); i++) {
    const block = ir.successor(op, i);
    const forwarded = branch.operands(view, i);
    const produced = branch.producedCount?.(view, i) ?? 0;
    const size = produced + forwarded.length;
    const wanted = ir.argumentCount(block);
    if (size !== wanted) {
      throw errorAt(ir, op, `branch has ${size} operands for successor #${i}, but target block has ${wanted}`);
    }
    for (let index = produced; index < size; index++) {
      const from = ir.typeOf(forwarded.at(index - produced));
      const to = ir.typeOf(ir.argument(block, index));
      if (branch.areTypesCompatible?.(from, to) ?? from === to) continue;
      throw errorAt(ir, op, `type mismatch for bb argument #${index} of successor #${i}`);
    }
  }
  verifyWeights(ir, op, 'branch', branch.weights?.(view));
}

/** A terminator with `branch` hooks, which are checked against its successors. */
export const Branch: Trait = { name: 'Branch', implies: [Terminator], verify: verifyBranch };
