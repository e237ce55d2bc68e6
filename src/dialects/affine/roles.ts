// Which values may stand for a dimension or a symbol of an affine map.
import { definingRegion } from '../../ir/ancestry.ts';
import { constantInt } from '../../ir/constants.ts';
import { isUpstreamDialect } from '../../ir/dialect.ts';
import type { Op, Region, Value } from '../../ir/handles.ts';
import { isPure } from '../../ir/interfaces/effects.ts';
import type { OpDefinition } from '../../ir/op-definition.ts';
import type { Complaint } from '../../ir/ops/hooks.ts';
import { operandGroup } from '../../ir/ops/operand-range.ts';
import { DYNAMIC, MemRefType } from '../../ir/shaped-types.ts';
import { SideTable } from '../../ir/store/side-table.ts';
import type { Store } from '../../ir/store/store.ts';
import { AffineScope, type Trait } from '../../ir/traits.ts';
import { indexType } from '../../ir/types.ts';
import type { Verification } from '../../ir/verifier/verification.ts';
import { walk } from '../../ir/walk.ts';
import { ShapedDim } from '../shared/dim.ts';

/** Its induction variables are valid dimensions. */
export const AffineLoop: Trait = { name: 'AffineLoop' };
/** Its results are valid dimensions if its operands are, and likewise symbols. */
export const AffineArithmetic: Trait = { name: 'AffineArithmetic' };

/** The most that a value may stand for. A symbol is also a valid dimension. */
export const enum Role {
  Nothing = 1,
  Dimension,
  Symbol,
}

/** The operand group in which each of these ops takes the dynamic sizes of its result. */
const SIZE_OPERANDS = new Map([
  ['memref.alloc', 'dynamicSizes'],
  ['memref.view', 'sizes'],
  ['memref.subview', 'sizes'],
]);

type Memory<Key extends number, Entry extends number> = Pick<SideTable<Key, Entry>, 'get' | 'set'>;

/**
 * The roles that values are sure to have, whatever opaque ops turn out to be: what a rewrite may rely on.
 * It remembers its answers, so it must not outlive a change to where a value is defined or what it is made from.
 */
export class AffineRoles {
  constructor(
    protected readonly ir: Store,
    /** The role of a value for users in its own scope. */
    private readonly roles: Memory<Value, Role> = new SideTable(),
    private readonly scopes: Memory<Region, Region> = new SideTable(),
  ) {}

  isSymbol(value: Value, user: Op): boolean {
    return this.roleOf(value, user) === Role.Symbol;
  }

  isDimension(value: Value, user: Op): boolean {
    return this.roleOf(value, user) >= Role.Dimension;
  }

  /** `value` must be visible from `user`. */
  roleOf(value: Value, user: Op): Role {
    const scope = this.scopeAround(this.ir.parentRegion(user));
    return (
      this.knownRole(value, scope) ||
      (this.ir.definingOp(value) ? this.findRole(value, scope) : this.roleOfArgument(value))
    );
  }

  protected opensScope(definition: OpDefinition): boolean {
    return definition.has(AffineScope);
  }

  /** The role of an op's result that lies below the top of its scope. `roleOf` gives those of its operands. */
  protected roleOfResult(op: Op, result: Value, roleOf: (operand: Value) => Role): Role {
    const { ir } = this;
    let weakest = Role.Symbol;
    for (let i = ir.operandCount(op) - 1; i >= 0; i--) weakest = Math.min(weakest, roleOf(ir.operand(op, i)));
    if (ir.definition(op).has(AffineArithmetic)) return weakest;
    if (weakest === Role.Symbol && this.isPure(op)) return Role.Symbol;
    const size = this.sizeBehind(result);
    return size === 'fixed' || (size && roleOf(size) === Role.Symbol) ? Role.Symbol : Role.Nothing;
  }

  protected isPure(op: Op): boolean {
    return isPure(this.ir, op);
  }

  /** The nearest region, from `region` outwards, of an op that opens a scope. */
  private scopeAround(region: Region | undefined): Region | undefined {
    const owner = region && this.ir.regionOwner(region);
    if (!region || !owner) return undefined;
    const known = this.scopes.get(region);
    if (known) return known;
    const scope = this.opensScope(this.ir.definition(owner)) ? region : this.scopeAround(this.ir.parentRegion(owner));
    this.scopes.set(region, scope ?? 0);
    return scope;
  }

  private knownRole(value: Value, scope: Region | undefined): Role | 0 {
    if (this.ir.typeOf(value) !== indexType) return Role.Nothing;
    const region = definingRegion(this.ir, value);
    return region === scope || this.scopeAround(region) !== scope ? Role.Symbol : this.roles.get(value);
  }

  /** Settles the operands of each op before its result, without recursion. A cycle counts as `Nothing`. */
  private findRole(start: Value, scope: Region | undefined): Role {
    const { ir, roles } = this;
    const roleOf = (value: Value): Role => this.knownRole(value, scope) as Role;
    // A value is negated once its operands are pending above it.
    const pending: number[] = [start];
    while (pending.length > 0) {
      const next = pending.pop()!;
      const value = Math.abs(next) as Value;
      const op = ir.definingOp(value);
      if (next < 0) roles.set(value, op ? this.roleOfResult(op, value, roleOf) : this.roleOfArgument(value));
      else if (!roleOf(value)) {
        roles.set(value, Role.Nothing);
        pending.push(-value);
        const size = this.sizeBehind(value);
        if (size && size !== 'fixed') pending.push(size);
        for (let i = 0; op && i < ir.operandCount(op); i++) pending.push(ir.operand(op, i));
      }
    }
    return roleOf(start);
  }

  private roleOfArgument(argument: Value): Role {
    const { ir } = this;
    const owner = ir.blockOwner(ir.definingBlock(argument)!)!;
    const definition = ir.definition(owner);
    if (!definition.has(AffineLoop)) return Role.Nothing;
    // Each has a first one, and only the rest take a question.
    const isIndex =
      ir.valueIndex(argument) === 0 ||
      definition.hooks.loop!.inductionVariables!(definition.view(ir, owner)).includes(argument);
    return isIndex ? Role.Dimension : Role.Nothing;
  }

  /** For the result of a `dim` op: that the size is fixed for the whole scope, or the value that it was made with. */
  private sizeBehind(value: Value): Value | 'fixed' | undefined {
    const { ir } = this;
    const op = ir.definingOp(value);
    if (!op || !ir.definition(op).has(ShapedDim) || ir.operandCount(op) !== 2) return undefined;
    let shaped = ir.operand(op, 0);
    const region = definingRegion(ir, shaped);
    if (this.scopeAround(region) === region) return 'fixed';

    let source = ir.definingOp(shaped);
    for (const seen = new Set<Op>(); source && ir.name(source) === 'memref.cast'; source = ir.definingOp(shaped)) {
      if (seen.has(source) || ir.operandCount(source) !== 1) return undefined;
      seen.add(source);
      shaped = ir.operand(source, 0);
      if (!(ir.typeOf(shaped) instanceof MemRefType)) return undefined;
    }
    const group = source && SIZE_OPERANDS.get(ir.name(source));
    const type = ir.typeOf(shaped);
    const index = Number(constantInt(ir, ir.operand(op, 1)));
    if (!source || !group || !(type instanceof MemRefType) || !(index in type.shape)) return undefined;
    if (type.shape[index] !== DYNAMIC) return 'fixed';
    const earlier = type.shape.slice(0, index).filter((size) => size === DYNAMIC);
    return operandGroup(ir, source, group).values()[earlier.length];
  }
}

/** The roles that values have if opaque ops turn out kindly: what the verifier must allow. */
export class PossibleRoles extends AffineRoles {
  protected override opensScope(definition: OpDefinition): boolean {
    return definition.mayHave(AffineScope);
  }

  protected override roleOfResult(op: Op, result: Value, roleOf: (operand: Value) => Role): Role {
    return this.mayBePure(op) ? Role.Symbol : super.roleOfResult(op, result, roleOf);
  }

  protected override isPure(op: Op): boolean {
    const { ir } = this;
    return super.isPure(op) || walk(ir, op, (inner) => (this.mayBePure(inner) ? 'interrupt' : 'advance'));
  }

  /** `mlir-opt` knows which upstream ops are pure, and takes no op of an unregistered dialect to be. */
  private mayBePure(op: Op): boolean {
    const { isOpaque, dialectName } = this.ir.definition(op);
    return isOpaque && isUpstreamDialect(dialectName);
  }
}

/** How many values `currentRole` looks at before it gives up, so that asking along a chain of ops stays linear. */
const MAX_VALUES_SEARCHED = 256;

/** For one question. Once it is full, it answers `whenFull` for all that it does not hold. */
function shortMemory<Key extends number, Entry extends number>(whenFull: Entry | 0): Memory<Key, Entry> {
  const entries = new Map<Key, Entry | 0>();
  return {
    get: (key) => entries.get(key) ?? (entries.size < MAX_VALUES_SEARCHED ? 0 : whenFull),
    set: (key, entry) => entries.set(key, entry),
  };
}

/** The role that an index is sure to have in its own scope. It remembers nothing, so the IR may keep changing. */
export function currentRole(ir: Store, index: Value): Role {
  const block = ir.definingBlock(index)!;
  const owner = ir.definition(ir.blockOwner(block)!);
  if (owner.has(AffineScope)) return Role.Symbol;
  if (owner.has(AffineLoop) && !ir.definingOp(index) && ir.valueIndex(index) === 0) return Role.Dimension;
  return new AffineRoles(ir, shortMemory(Role.Nothing), shortMemory<Region, Region>(0)).roleOf(
    index,
    ir.firstOp(block)!,
  );
}

/** Checks the operands of `op` from `start` on as the inputs of a map or a set. */
export function verifyInputs(
  { ir, op }: { readonly ir: Store; readonly op: Op },
  verification: Verification,
  { dimCount, inputCount }: { readonly dimCount: number; readonly inputCount: number },
  start: number,
): Complaint {
  if (inputCount === 0) return;
  const roles = verification.cache(PossibleRoles);
  for (let i = 0; i < inputCount && start + i < ir.operandCount(op); i++) {
    const role = roles.roleOf(ir.operand(op, start + i), op);
    if (i < dimCount && role < Role.Dimension) return 'operand cannot be used as a dimension id';
    if (i >= dimCount && role < Role.Symbol) return 'operand cannot be used as a symbol';
  }
}
