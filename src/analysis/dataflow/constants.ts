import { constantValue } from '../../ir/constants.ts';
import type { Attribute, Type } from '../../ir/element.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { PagedTable } from '../../ir/store/side-table.ts';
import type { Store } from '../../ir/store/store.ts';
import { IN_PLACE, Known } from '../../rewrite/fold.ts';
import { Folder } from '../../rewrite/folder.ts';
import { type ForwardAnalysis, type ForwardSolution, solveForward } from './forward.ts';
import type { SlotStates, State } from './slots.ts';

export interface Constant {
  readonly value: Attribute;
  /** The dialect that computed it, and so can build an op for it. */
  readonly dialectName: string;
}

const VARYING: State = 1;

/** A state above `VARYING` is a place in `constants`. */
class ConstantLattice implements ForwardAnalysis {
  readonly anything = VARYING;
  readonly constants: (Constant | undefined)[] = [undefined, undefined];
  /** By the id of an attribute, the latest state made for it. */
  private readonly latest = new PagedTable<number, State>();
  private readonly folder: Folder;
  // The operands and result types of the op being folded, as they were before.
  private operands: readonly Value[] = [];
  private readonly types: Type[] = [];
  private states: SlotStates | undefined = undefined;
  /** Only a change to an operand brings an op back, so what is assumed of any other value must be sure. */
  private readonly known = new Known((value) =>
    this.operands.includes(value) ? this.constantOf(this.states!.get(value)) : constantValue(this.ir, value),
  );

  constructor(private readonly ir: Store) {
    this.folder = ir.context.extension(Folder);
  }

  join(a: State, b: State): State {
    return this.constantOf(a) === this.constantOf(b) ? a : VARYING;
  }

  constantOf(state: State): Attribute | undefined {
    return this.constants[state]?.value;
  }

  transfer(op: Op, states: SlotStates): void {
    const { ir } = this;
    const count = ir.resultCount(op);
    if (count === 1 && states.get(ir.result(op)) === VARYING) return;
    this.states = states;
    const results = ir.definition(op).isConstant ? [constantValue(ir, ir.result(op))] : this.simulate(op);
    for (let i = 0; i < count; i++) {
      const folded = results?.[i];
      if (typeof folded === 'number') states.link(folded, ir.result(op, i));
      else states.join(ir.result(op, i), folded ? this.stateOf(folded, ir.definition(op).dialectName) : VARYING);
    }
  }

  /** Folds the op, and undoes any change to the op itself, which may rest on constants that turn out to vary. */
  private simulate(op: Op): readonly (Value | Attribute)[] | undefined {
    const { ir, types } = this;
    this.operands = ir.operands(op);
    for (let i = 0; i < ir.resultCount(op); i++) types[i] = ir.resultType(op, i);
    const properties = ir.rawProperties(op);
    const attributes = ir.attributes(op);
    const results = this.folder.fold(ir, op, this.known);
    if (!this.hasSameOperands(op)) ir.setOperands(op, this.operands);
    if (ir.rawProperties(op) !== properties) ir.setProperties(op, properties);
    if (ir.attributes(op) !== attributes) ir.setAttributes(op, attributes);
    for (let i = 0; i < ir.resultCount(op); i++)
      if (ir.resultType(op, i) !== types[i]) ir.setType(ir.result(op, i), types[i]);
    return results === IN_PLACE ? undefined : results;
  }

  private hasSameOperands(op: Op): boolean {
    const { ir, operands } = this;
    if (ir.operandCount(op) !== operands.length) return false;
    for (let i = 0; i < operands.length; i++) if (ir.operand(op, i) !== operands[i]) return false;
    return true;
  }

  private stateOf(value: Attribute, dialectName: string): State {
    if (this.constants[this.latest.get(value.id)]?.dialectName !== dialectName) {
      this.latest.set(value.id, this.constants.push({ value, dialectName }) - 1);
    }
    return this.latest.get(value.id);
  }
}

/** Finds, together, the values inside `root` that are always one constant and the code that can run. */
export class ConstantAnalysis {
  readonly solution: ForwardSolution;
  private readonly lattice: ConstantLattice;
  private readonly valueLimit: number;

  constructor(ir: Store, root: Op) {
    this.valueLimit = ir.valueLimit;
    this.lattice = new ConstantLattice(ir);
    this.solution = solveForward(ir, root, this.lattice);
  }

  /** Absent where the value varies, is never computed, or is newer than the analysis. */
  constantOf(value: Value): Constant | undefined {
    return value < this.valueLimit ? this.lattice.constants[this.solution.states.get(value)] : undefined;
  }
}
