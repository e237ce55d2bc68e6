import type { Context } from './context.ts';
import type { Type } from './element.ts';
import type { Loc, Op, Region } from './handles.ts';
import type { OpDefinition } from './op-definition.ts';
import { opError } from './op-errors.ts';
import type { Complaint } from './ops/hooks.ts';
import type { OpLayout } from './ops/layout.ts';
import type { Store } from './store/store.ts';

/** The type of the operand or result group `to` follows from that of the group or typed property `from`. */
export interface TypeRule {
  readonly from: string;
  readonly to: string;
  /** By default the same type. It may be given a type that breaks the op's constraints. */
  readonly derive?: (type: Type, context: Context) => Type | readonly Type[];
}

/** A fact about an op that general code can ask for, and the checks that go with it. They run in this order. */
export interface Trait {
  readonly name: string;
  readonly implies?: readonly Trait[];
  /** Runs before the op's constraints are checked. */
  verifyStructure?(ir: Store, op: Op): Complaint;
  /** Reads only the op's properties, attributes and types, and runs once for each combination of those. */
  verifyTypes?(ir: Store, op: Op): Complaint;
  /** Whether `verifyTypes` runs with the op's constraints, ahead of all other traits. */
  readonly isConstraint?: boolean;
  verify?(ir: Store, op: Op): Complaint;
  /** Runs after the ops inside are verified. */
  verifyRegions?(ir: Store, op: Op): Complaint;
  /** Runs after the `verifyRegions` of all traits. */
  verifyRegionTypes?(ir: Store, op: Op): Complaint;
  /** A promise that its checks read no more than the op's shape (see `RegionShapes`), so they run once for each. */
  readonly verifiesByShape?: boolean;
  /** The same for the shape of the op's parent, where the op ends a block and has no regions. */
  readonly verifiesByParentShape?: boolean;
  /** Lets formats and builders leave types out. */
  typeRules?(layout: OpLayout): readonly TypeRule[];
  /** The terminator that custom syntax leaves out. */
  readonly implicitTerminator?: () => OpDefinition;
}

export const Commutative: Trait = { name: 'Commutative' };
/** f(f(x)) = f(x), or f(x, x) = x. */
export const Idempotent: Trait = { name: 'Idempotent' };
/** f(f(x)) = x. */
export const Involution: Trait = { name: 'Involution' };
/** No operands and one result: the op's `value` property, or what its `constant` hook gives. */
export const ConstantLike: Trait = { name: 'ConstantLike' };
/** Nothing inside uses a value from outside. */
export const IsolatedFromAbove: Trait = { name: 'IsolatedFromAbove' };
/** In its regions a use may come before its definition. */
export const GraphRegions: Trait = { name: 'GraphRegions' };
export const NoTerminator: Trait = { name: 'NoTerminator' };
/** Values defined directly in its regions are valid affine symbols. */
export const AffineScope: Trait = { name: 'AffineScope' };
/** Stack allocations inside end when control leaves it. */
export const AutomaticAllocationScope: Trait = { name: 'AutomaticAllocationScope' };

export const Terminator: Trait = {
  name: 'Terminator',
  verifiesByParentShape: true,
  verify: (ir, op) =>
    !ir.parentBlock(op) || ir.nextOp(op) ? 'must be the last operation in the parent block' : undefined,
};

export const NoRegionArguments: Trait = {
  name: 'NoRegionArguments',
  verifiesByShape: true,
  verify(ir, op) {
    for (let i = 0; i < ir.regionCount(op); i++) {
      const entry = ir.firstBlock(ir.region(op, i));
      if (entry && ir.argumentCount(entry) > 0) {
        return `region ${ir.regionCount(op) > 1 ? `#${i} ` : ''}should have no arguments`;
      }
    }
  },
};

export const SingleBlock: Trait = {
  name: 'SingleBlock',
  verifiesByShape: true,
  verifyStructure(ir, op) {
    for (let i = 0; i < ir.regionCount(op); i++) {
      const entry = ir.firstBlock(ir.region(op, i));
      if (!entry) continue;
      if (ir.nextBlock(entry)) return `expects region #${i} to have 0 or 1 blocks`;
      if (!ir.firstOp(entry) && !ir.definition(op).has(NoTerminator)) return 'expects a non-empty block';
    }
  },
};

/** Each region is one block that ends in `terminator`, which custom syntax may leave out. */
export function singleBlockEndingIn(terminator: () => OpDefinition): Trait {
  return {
    name: 'SingleBlockImplicitTerminator',
    verifiesByShape: true,
    implies: [SingleBlock],
    implicitTerminator: terminator,
    verifyRegions(ir, op) {
      for (let i = 0; i < ir.regionCount(op); i++) {
        const entry = ir.firstBlock(ir.region(op, i));
        if (!entry || terminator().is(ir, ir.lastOp(entry))) continue;
        const { name } = terminator();
        throw opError(ir, op, `expects regions to end with '${name}', found '${ir.name(ir.lastOp(entry)!)}'`).note(
          `in custom textual format, the absence of terminator implies '${name}'`,
        );
      }
    },
  };
}

/** Gives the region a block if it has none, and that block a bare `terminator` if it may lack one. */
export function ensureTerminator(ir: Store, region: Region, terminator: OpDefinition, location: Loc): void {
  if (!ir.firstBlock(region)) ir.insertBlock(ir.createBlock(), region);
  const block = ir.lastBlock(region)!;
  const last = ir.lastOp(block);
  if (last && ir.definition(last).has(Terminator)) return;
  const regions: Region[] = [];
  for (let i = 0; i < terminator.layout.regions.singleCount; i++) {
    regions.push(ir.createRegion());
    ir.insertBlock(ir.createBlock(), regions[i]);
  }
  // It has no operands even where it needs some, which is for the verifier to say.
  ir.insertOp(ir.createOp(terminator, location, [], [], undefined, undefined, [], regions), block);
}

export function hasParent(...names: string[]): Trait {
  return {
    name: 'HasParent',
    verifiesByParentShape: true,
    verifyStructure(ir, op) {
      const parent = ir.parentOp(op);
      const name = parent && ir.name(parent);
      for (let i = 0; i < names.length; i++) if (names[i] === name) return;
      return `expects parent op ${names.length > 1 ? 'to be one of ' : ''}'${names.join(', ')}'`;
    },
  };
}
