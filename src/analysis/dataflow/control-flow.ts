// Where an op sends control and values. Both solvers learn the shape of a program from here alone.
import type { ConstantOperands } from '../../ir/constants.ts';
import type { Block, Op, Use } from '../../ir/handles.ts';
import { isBranch, successorOperands, takenSuccessor } from '../../ir/interfaces/branches.ts';
import { asCall } from '../../ir/interfaces/calls.ts';
import {
  entryOperands,
  entrySuccessors,
  isRegionBranch,
  isRegionTerminator,
  PARENT,
  type RegionSuccessor,
  ReturnLike,
  regionSuccessors,
  terminatorOperands,
  terminatorSuccessors,
} from '../../ir/interfaces/region-branches.ts';
import type { OperandRange } from '../../ir/ops/operand-range.ts';
import type { Store } from '../../ir/store/store.ts';
import type { Callables, Callee } from './callables.ts';
import type { Slot } from './slots.ts';

export interface FlowListener {
  /** Control may get to the start of the block. */
  reaches(block: Block): void;
  /** The operand becomes `target`. */
  forwards(operand: Use, target: Slot): void;
  /** A result of a callable becomes a result of a call. */
  returns(result: Slot, target: Slot): void;
  /** The slot gets a value that no operand is known to give. */
  produces(target: Slot): void;
}

/** Whether the op's results come along edges, and are not computed from its operands. */
export function isCallOrRegionBranch(ir: Store, op: Op): boolean {
  const { hooks } = ir.definition(op);
  return hooks.call !== undefined || hooks.regionBranch !== undefined;
}

/** Whether `ControlFlow.follow` may have anything to say of the op. */
export function mayPassControl(ir: Store, op: Op): boolean {
  return !ir.nextOp(op) || ir.regionCount(op) > 0 || ir.definition(op).hooks.call !== undefined;
}

/** Whether the op's operands have a say in where control goes. */
export function choosesSuccessor(ir: Store, op: Op): boolean {
  return isBranch(ir, op) || isRegionBranch(ir, op) || ir.definition(op).hooks.regionTerminator !== undefined;
}

export class ControlFlow {
  constructor(
    private readonly ir: Store,
    private readonly callables: Callables,
    private readonly listener: FlowListener,
  ) {}

  /** Reports what running `op` may lead to: only what `constants` allow, where they are given. */
  follow(op: Op, constants?: ConstantOperands): void {
    const { ir } = this;
    const definition = ir.definition(op);
    if (definition.hooks.call) this.followCall(op);
    if (definition.hooks.regionBranch) this.enterRegionBranch(op, constants);
    else if (ir.regionCount(op) > 0 && !(definition.hooks.callable && this.callables.callsOf(op))) this.enterAll(op);
    if (ir.successorCount(op) > 0) this.followBranch(op, constants);
    if (!ir.nextOp(op) && (ir.successorCount(op) === 0 || definition.isOpaque)) this.leaveRegion(op, constants);
  }

  /** Enters each region of `op` with arguments of which nothing is known. */
  enterAll(op: Op): void {
    const { ir, listener } = this;
    for (let i = 0; i < ir.regionCount(op); i++) {
      const entry = ir.firstBlock(ir.region(op, i));
      if (!entry) continue;
      this.produceAll(ir.arguments(entry));
      listener.reaches(entry);
    }
  }

  private produceAll(targets: readonly Slot[]): void {
    for (const target of targets) this.listener.produces(target);
  }

  private forwardAll({ op, start }: OperandRange, targets: readonly Slot[]): void {
    for (let i = 0; i < targets.length; i++) this.listener.forwards(this.ir.operandUse(op, start + i), targets[i]);
  }

  private followCall(call: Op): void {
    const { ir, listener } = this;
    const callee = this.callables.calleeOf(call);
    if (!callee) {
      this.produceAll(ir.results(call));
      return;
    }
    for (let i = 0; i < ir.resultCount(call); i++) listener.returns(callee.firstResult + i, ir.result(call, i));
    // Any other callable is entered where it is defined.
    if (!this.callables.callsOf(callee.op)) return;
    this.forwardAll(asCall(ir, call)!.arguments, ir.arguments(callee.entry));
    listener.reaches(callee.entry);
  }

  private followBranch(op: Op, constants: ConstantOperands | undefined): void {
    const { ir, listener } = this;
    const taken = constants && takenSuccessor(ir, op, constants);
    for (let i = 0; i < ir.successorCount(op); i++) {
      const block = ir.successor(op, i);
      // As in mlir-opt, two edges to one block are taken together.
      if (taken !== undefined && block !== ir.successor(op, taken)) continue;
      listener.reaches(block);
      if (ir.argumentCount(block) === 0) continue;
      const targets = ir.arguments(block);
      const passed = successorOperands(ir, op, i);
      this.produceAll(targets.splice(0, passed?.producedCount ?? targets.length));
      if (passed) this.forwardAll(passed.forwarded, targets);
    }
  }

  private enterRegionBranch(op: Op, constants: ConstantOperands | undefined): void {
    const { ir } = this;
    for (const successor of constants ? entrySuccessors(ir, op, constants) : regionSuccessors(ir, op, PARENT)) {
      this.followEdge(op, successor, entryOperands(ir, op, successor.target));
    }
  }

  private followEdge(op: Op, { target, inputs }: RegionSuccessor, operands: OperandRange | undefined): void {
    const { ir } = this;
    const entry = target === PARENT ? undefined : ir.firstBlock(target)!;
    if (entry) this.listener.reaches(entry);
    if (operands) this.forwardAll(operands, inputs);
    const forwarded = operands ? inputs : [];
    if (forwarded.length === (entry ? ir.argumentCount(entry) : ir.resultCount(op))) return;
    const all = entry ? ir.arguments(entry) : ir.results(op);
    const given = forwarded.length > 0 ? new Set(forwarded) : undefined;
    this.produceAll(given ? all.filter((value) => !given.has(value)) : all);
  }

  private leaveRegion(last: Op, constants: ConstantOperands | undefined): void {
    const { ir } = this;
    const owner = ir.parentOp(last)!;
    if (!isRegionBranch(ir, owner)) {
      const callee = this.callables.asCallee(owner);
      if (callee) this.leaveCallable(last, callee);
      return;
    }
    const isPlain = isRegionTerminator(ir, last);
    const successors =
      isPlain && constants
        ? terminatorSuccessors(ir, last, constants)
        : regionSuccessors(ir, owner, ir.parentRegion(last)!);
    for (const successor of successors) {
      this.followEdge(owner, successor, isPlain ? terminatorOperands(ir, last, successor.target) : undefined);
    }
  }

  private leaveCallable(last: Op, { resultTypes, firstResult }: Callee): void {
    const { ir, listener } = this;
    const isPlain = ir.definition(last).has(ReturnLike) && ir.operandCount(last) === resultTypes.length;
    for (let i = 0; i < resultTypes.length; i++) {
      if (isPlain) listener.forwards(ir.operandUse(last, i), firstResult + i);
      else listener.produces(firstResult + i);
    }
  }
}
