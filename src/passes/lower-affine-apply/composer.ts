import { type AppliedMap, appliedMaps, exprsOf, reapplyMap } from '../../dialects/affine/applied-maps.ts';
import { checkDivisor } from '../../dialects/affine/expansion.ts';
import { DmaStart, DmaWait, Max, Min, Prefetch } from '../../dialects/affine/ops.ts';
import { AffineRoles, PossibleRoles, Role } from '../../dialects/affine/roles.ts';
import { type AffineExpr, type AffineVariable, affineDim, affineSymbol } from '../../ir/affine/expr.ts';
import { simplifyExpr } from '../../ir/affine/simplify.ts';
import { replaceVariables } from '../../ir/affine/substitute.ts';
import { depthOf, inputPosition, someSubExpr, walkExpr } from '../../ir/affine/traversal.ts';
import type { CompileError } from '../../ir/diagnostics.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { MAX_COMPOSED_DEPTH } from '../../ir/limits.ts';
import { opError } from '../../ir/op-errors.ts';
import type { Store } from '../../ir/store/store.ts';
import { type Formula, formulaOf, isApply } from './formulas.ts';

/** Composing can double a map with each apply, and the result must still read back. */
const MAX_SIZE = 1 << 17;

/** The roles that values will have once each apply is arith ops, of which only sums and products make a symbol. */
function afterExpansion(base: typeof AffineRoles): typeof AffineRoles {
  return class extends base {
    protected override roleOfResult(op: Op, result: Value, roleOf: (operand: Value) => Role): Role {
      if (!isApply(this.ir, op)) return super.roleOfResult(op, result, roleOf);
      const { expr, dimCount, inputs } = formulaOf(this.ir, result)!;
      const roleOfInput = (variable: AffineVariable): Role => roleOf(inputs[inputPosition(variable, dimCount)]);
      if ('position' in expr) return roleOfInput(expr);
      const spoils = (node: AffineExpr): boolean =>
        'position' in node ? roleOfInput(node) < Role.Symbol : !['constant', 'add', 'mul'].includes(node.kind);
      return someSubExpr(expr, spoils) ? Role.Nothing : Role.Symbol;
    }
  };
}

const SureAfterExpansion = afterExpansion(AffineRoles);
const PossibleAfterExpansion = afterExpansion(PossibleRoles);

/** A value in the place of a dimension (positive) or of a symbol (negative). */
type Slot = number;

const slotOf = (value: Value, isSymbol: boolean): Slot => (isSymbol ? -value : value);
const valueIn = (slot: Slot): Value => Math.abs(slot) as Value;

/** What a slot is replaced with: an expression in which a variable's position is the handle of its value. */
interface Composition {
  readonly expr: AffineExpr;
  /** The size at which simplifying is next worth its time. */
  readonly simplifyAt: number;
}

/** Moves applies into the maps that they feed, where the result of an arith op would not be a valid input. */
export class Composer {
  private readonly sureRoles: AffineRoles;
  private readonly possibleRoles: AffineRoles;
  /** Each comes after those that it is made from. */
  private readonly compositions = new Map<Slot, Composition>();

  constructor(private readonly ir: Store) {
    this.sureRoles = new SureAfterExpansion(ir);
    this.possibleRoles = new PossibleAfterExpansion(ir);
  }

  composeInto(user: Op): void {
    // These take any index as an input.
    if (Min.is(this.ir, user) || Max.is(this.ir, user)) return;
    // Changing the operands of one map moves those of the maps after it.
    for (const i of appliedMaps(this.ir, user).keys()) this.composeIntoMap(appliedMaps(this.ir, user)[i], user);
  }

  /** Erases the applies that only maps used. */
  eraseComposedApplies(): void {
    const { ir } = this;
    const ops = [...this.compositions.keys()].map((slot) => ir.definingOp(valueIn(slot))!);
    for (const op of ops.reverse()) if (!ir.isErased(op) && isApply(ir, op) && ir.isUnused(op)) ir.eraseOp(op);
  }

  private composeIntoMap(applied: AppliedMap, user: Op): void {
    const { ir } = this;
    const { dimCount } = applied.structure;
    const slots = applied.operands.values().map((value, i) => slotOf(value, i >= dimCount));
    if (slots.some((slot) => this.formulaFor(slot, user))) {
      const composed = exprsOf(applied).map((expr) =>
        replaceVariables(expr, (variable) => this.compose(slots[inputPosition(variable, dimCount)], user)),
      );
      if (composed.some((expr) => depthOf(expr) > MAX_COMPOSED_DEPTH)) throw this.tooLarge(user);
      const { exprs, dims, symbols } = renumber(composed);
      reapplyMap(ir, applied, exprs, dims, symbols);
      this.checkInputs(dims.concat(symbols), dims.length, user);
    } else this.checkInputs(slots.map(valueIn), dimCount, user);
  }

  private checkInputs(inputs: readonly Value[], dimCount: number, user: Op): void {
    const { ir } = this;
    // These ask no more of a symbol than of a dimension.
    const isLenient = [Prefetch, DmaStart, DmaWait].some((definition) => definition.is(ir, user));
    for (const [i, input] of inputs.entries()) {
      if (this.possibleRoles.roleOf(input, user) >= (i < dimCount || isLenient ? Role.Dimension : Role.Symbol))
        continue;
      throw opError(
        ir,
        user,
        'has an operand that is only valid while an affine.apply stays, and cannot be composed; use --lower-affine',
      ).note('the operand is defined here', ir.valueLocation(input));
    }
  }

  /** How to compose the slot, unless it can stay as it is. Any op but an apply is only composed when it must be. */
  private formulaFor(slot: Slot, user: Op): Formula | undefined {
    const value = valueIn(slot);
    const roles = isApply(this.ir, this.ir.definingOp(value)) ? this.sureRoles : this.possibleRoles;
    return roles.roleOf(value, user) < (slot < 0 ? Role.Symbol : Role.Dimension)
      ? formulaOf(this.ir, value)
      : undefined;
  }

  /** Composes what a value is made from before the value, without recursion. */
  private compose(start: Slot, user: Op): AffineExpr {
    const { ir, compositions } = this;
    const exprFor = (slot: Slot): AffineExpr =>
      (this.formulaFor(slot, user) && compositions.get(slot)?.expr) ??
      (slot < 0 ? affineSymbol : affineDim)(ir.context, valueIn(slot));
    const opened = new Set<Slot>();
    const pending = [start];
    for (let slot = pending.at(-1); slot !== undefined; slot = pending.at(-1)) {
      const formula = compositions.has(slot) ? undefined : this.formulaFor(slot, user);
      if (!formula) {
        pending.pop();
        continue;
      }
      const inputSlot = (variable: AffineVariable): Slot =>
        slotOf(formula.inputs[inputPosition(variable, formula.dimCount)], slot < 0 || variable.isSymbolic);
      if (!opened.has(slot)) {
        opened.add(slot);
        walkExpr(formula.expr, (node) => {
          checkDivisor(node, ir.valueLocation(valueIn(slot)));
          if ('position' in node && !opened.has(inputSlot(node))) pending.push(inputSlot(node));
        });
        continue;
      }
      let simplifyAt = 64;
      let expr = replaceVariables(formula.expr, (variable) => {
        simplifyAt = Math.max(simplifyAt, compositions.get(inputSlot(variable))?.simplifyAt ?? 0);
        return exprFor(inputSlot(variable));
      });
      if (expr.size > MAX_SIZE) throw this.tooLarge(user);
      if (expr.size >= simplifyAt) {
        const simplified = depthOf(expr) > MAX_COMPOSED_DEPTH ? expr : simplifyExpr(expr, ir.valueLimit, ir.valueLimit);
        if (simplified.size < expr.size) expr = simplified;
        simplifyAt = 2 * expr.size;
      }
      compositions.set(slot, { expr, simplifyAt });
    }
    return exprFor(start);
  }

  private tooLarge(user: Op): CompileError {
    return opError(
      this.ir,
      user,
      'would get too large a map from the affine.apply ops that feed it; use --lower-affine',
    );
  }
}

/** Numbers the values from zero. One that is a symbol anywhere is so everywhere, as custom syntax has it. */
function renumber(composed: readonly AffineExpr[]): { exprs: AffineExpr[]; dims: Value[]; symbols: Value[] } {
  const inputs = { dim: [] as Value[], symbol: [] as Value[] };
  const variables = new Map<number, AffineExpr>();
  for (const kind of ['symbol', 'dim'] as const) {
    const number = (node: AffineExpr): void => {
      if (node.kind !== kind || variables.has(node.position)) return;
      const position = inputs[kind].push(node.position as Value) - 1;
      variables.set(node.position, (kind === 'dim' ? affineDim : affineSymbol)(node.context, position));
    };
    for (const expr of composed) walkExpr(expr, number);
  }
  const exprs = composed.map((expr) => replaceVariables(expr, ({ position }) => variables.get(position)));
  return { exprs, dims: inputs.dim, symbols: inputs.symbol };
}
