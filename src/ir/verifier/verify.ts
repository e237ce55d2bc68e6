// What holds of verified IR:
// - Each op meets its definition: counts, constraints, traits and its own rules.
// - A block ends in a terminator, unless its op needs none, and branches only within its region and never to the entry.
// - In a reachable block each operand's definition dominates it, graph regions aside.
// - Nothing inside an isolated op uses a value from outside.
// - Symbols are unique in their table, and each use of one is right.
import { isDefinedInside } from '../ancestry.ts';
import { CompileError, type Diagnostic } from '../diagnostics.ts';
import { Dominance, mayBeGraphRegion } from '../dominance.ts';
import type { Block, Op, Region, Value } from '../handles.ts';
import { errorAt, opError } from '../op-errors.ts';
import { SideTable } from '../store/side-table.ts';
import type { Store } from '../store/store.ts';
import { SymbolTables } from '../symbols.ts';
import { GraphRegions, NoTerminator, Terminator } from '../traits.ts';
import { dominanceError } from './dominance-error.ts';
import { isolationError } from './isolation-error.ts';
import { OpChecks, type Plan } from './op-checks.ts';

/** An isolated op, or the op that verification starts from. Each reports its first fault. */
interface Unit {
  readonly root: Op;
  readonly isIsolated: boolean;
  /** How many regions were open when it started. */
  readonly depth: number;
  // Operands are checked in the one walk, but mlir-opt reports these two after all else.
  isolationFault: CompileError | undefined;
  dominanceFault: CompileError | undefined;
}

/** Unwinds a unit when one inside it has failed and said why. */
const ALREADY_REPORTED = Symbol('already reported');

/** All zero between runs. It is kept because a table that grows to a late handle for each function is quadratic. */
class RegionDepths {
  readonly table = new SideTable<Region>();
}

function needsNoTerminator(ir: Store, region: Region): boolean {
  return ir.hasOneBlock(region) && ir.definition(ir.regionOwner(region)!).mayHave(NoTerminator);
}

class Verifier {
  readonly diagnostics: Diagnostic[] = [];
  private readonly checks: OpChecks;
  private readonly dominance: Dominance;
  private readonly symbols: SymbolTables;
  /** For each open region, from the outside in, the op being verified in it. */
  private readonly path: Op[] = [];
  /** For each region that was entered, its place in `path` plus one. */
  private readonly depths: SideTable<Region>;
  /** The isolated ops in the open ops, which wait for all else there to be verified. */
  private readonly isolated: Op[] = [];
  /** Ops that wait for the symbol table around them to be verified. */
  private readonly symbolUsers: Op[] = [];

  constructor(private readonly ir: Store) {
    this.depths = ir.context.extension(RegionDepths).table;
    this.checks = new OpChecks(ir);
    this.dominance = new Dominance(ir);
    this.symbols = new SymbolTables(ir);
  }

  unit(root: Op): boolean {
    const plan = this.checks.planOf(root);
    const depth = this.path.length;
    const unit: Unit = {
      root,
      isIsolated: plan.isIsolated,
      depth,
      isolationFault: undefined,
      dominanceFault: undefined,
    };
    try {
      this.op(root, plan, unit);
      if (unit.dominanceFault) throw unit.dominanceFault;
      return true;
    } catch (error) {
      if (error instanceof CompileError) this.diagnostics.push(...error.diagnostics);
      else if (error !== ALREADY_REPORTED) throw error;
      return false;
    }
  }

  private op(op: Op, plan: Plan, unit: Unit): void {
    const firstUser = this.symbolUsers.length;
    if (plan.usesSymbols) this.symbolUsers.push(op);
    const shape = this.checks.enter(op, plan);
    if (shape !== 0) this.regions(op, unit, this.checks.isVerifiedShape(shape));
    if (unit.isolationFault && op === unit.root) throw unit.isolationFault;
    this.checks.leave(op, plan, shape);
    if (plan.isSymbolTable && this.symbolUsers.length > firstUser) this.symbolUses(firstUser);
  }

  private regions(op: Op, unit: Unit, hasVerifiedShape: boolean): void {
    const { ir } = this;
    const count = ir.regionCount(op);
    for (let i = 0; i < count; i++) {
      const entry = ir.firstBlock(ir.region(op, i));
      if (entry && ir.nextBlock(entry) && ir.definition(op).has(GraphRegions)) {
        throw opError(ir, op, `expects graph region #${i} to have 0 or 1 blocks`);
      }
      if (entry && ir.hasPredecessors(entry)) {
        throw new CompileError(ir.location(op), 'entry block of region may not have predecessors');
      }
    }
    const { isolated } = this;
    const first = isolated.length;
    try {
      for (let i = 0; i < count; i++) this.region(ir.region(op, i), op, unit, hasVerifiedShape);
      let isValid = true;
      for (let i = first; i < isolated.length; i++) isValid = this.unit(isolated[i]) && isValid;
      if (!isValid) throw ALREADY_REPORTED;
    } finally {
      while (isolated.length > first) isolated.pop();
    }
  }

  private region(region: Region, owner: Op, unit: Unit, hasVerifiedShape: boolean): void {
    const { ir } = this;
    this.depths.set(region, this.path.push(owner));
    try {
      for (let block = ir.firstBlock(region); block; block = ir.nextBlock(block)) {
        this.block(block, region, unit, hasVerifiedShape);
      }
    } finally {
      this.path.pop();
      this.depths.set(region, 0);
    }
  }

  /** Verifies all in the block but the isolated ops, which it adds to `isolated`. */
  private block(block: Block, region: Region, unit: Unit, hasVerifiedShape: boolean): void {
    const { ir } = this;
    const last = ir.lastOp(block);
    if (!last) {
      if (needsNoTerminator(ir, region)) return;
      throw new CompileError(ir.location(ir.regionOwner(region)!), 'empty block: expect at least a terminator');
    }
    this.opsIn(block, unit, hasVerifiedShape);
    for (let i = 0; i < ir.successorCount(last); i++) {
      if (ir.blockRegion(ir.successor(last, i)) === region) continue;
      throw opError(ir, last, 'branching to block of a different region');
    }
    if (!ir.definition(last).mayHave(Terminator) && !needsNoTerminator(ir, region)) {
      throw new CompileError(ir.location(last), 'block with no terminator, has ', { subject: last, quotedOp: last });
    }
  }

  private opsIn(block: Block, unit: Unit, hasVerifiedShape: boolean): void {
    const { ir, path, checks } = this;
    for (let op = ir.firstOp(block); op; op = ir.nextOp(op)) {
      path[path.length - 1] = op;
      if (!ir.usesOnlyLocalValues(op)) this.operands(op, unit);
      if (checks.isSettled(op)) continue;
      if (ir.successorCount(op) > 0 && ir.nextOp(op)) {
        throw errorAt(ir, op, 'operation with block successors must terminate its parent block');
      }
      const plan = checks.planOf(op);
      if (hasVerifiedShape && plan.isPartOfShape && !ir.nextOp(op)) continue;
      if (plan.isIsolated && ir.regionCount(op) > 0) this.isolated.push(op);
      else this.op(op, plan, unit);
    }
  }

  private operands(op: Op, unit: Unit): void {
    const { ir } = this;
    for (let i = 0, count = ir.operandCount(op); i < count; i++) {
      if (!this.isVisible(ir.operand(op, i), unit)) this.operandFault(op, i, unit);
    }
  }

  /** Whether `value` is defined within the unit and dominates the op being verified. */
  private isVisible(value: Value, unit: Unit): boolean {
    const { ir } = this;
    const block = ir.definingBlock(value);
    const region = block && ir.blockRegion(block);
    const depth = region ? this.depths.get(region) : 0;
    if (depth <= unit.depth) return false;
    const peer = this.path[depth - 1];
    const peerBlock = ir.parentBlock(peer)!;
    if (peerBlock !== block)
      return ir.isEntryBlock(block!) || this.dominance.tree(region!).dominates(block!, peerBlock);
    const op = ir.definingOp(value);
    return !op || ir.isBefore(op, peer) || mayBeGraphRegion(ir, region!);
  }

  private operandFault(op: Op, index: number, unit: Unit): void {
    const { ir } = this;
    const value = ir.operand(op, index);
    if (unit.isolationFault) return;
    if (!isDefinedInside(ir, value, unit.root)) {
      if (unit.isIsolated) unit.isolationFault = isolationError(ir, unit.root);
      if (unit.isIsolated || (ir.definingBlock(value) && this.dominance.valueDominates(value, op))) return;
    }
    if (this.dominance.isReachable(ir.parentBlock(op)!)) unit.dominanceFault ??= dominanceError(ir, op, index);
  }

  private symbolUses(first: number): void {
    const { ir } = this;
    for (const op of this.symbolUsers.splice(first)) {
      const definition = ir.definition(op);
      const complaint = definition.hooks.verifySymbolUses!(definition.view(ir, op), this.symbols);
      if (complaint) throw opError(ir, op, complaint);
    }
  }
}

/** What is wrong with `op` and all inside it: at most one error for each isolated op, such as a function. */
export function verify(ir: Store, op: Op): Diagnostic[] {
  const verifier = new Verifier(ir);
  verifier.unit(op);
  return verifier.diagnostics;
}
