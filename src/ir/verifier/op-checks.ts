import type { Op, Signature } from '../handles.ts';
import type { OpDefinition } from '../op-definition.ts';
import { errorAt, opError } from '../op-errors.ts';
import type { Complaint } from '../ops/hooks.ts';
import { AnyRegion } from '../ops/spec.ts';
import { RegionShapes } from '../region-shapes.ts';
import { HandleSet, SideTable } from '../store/side-table.ts';
import type { Store } from '../store/store.ts';
import { suggestOp } from '../suggestion.ts';
import { SymbolTable } from '../symbols.ts';
import { IsolatedFromAbove, type Trait } from '../traits.ts';
import { verifyInferredTypes } from '../type-traits.ts';
import { checkCounts, checkPropertiesAndTypes, checkRegions, checkSegments } from './constraints.ts';
import { Verification } from './verification.ts';

type Check = (ir: Store, op: Op, verification: Verification) => Complaint;

/** The checks of one definition, in mlir-opt's order. */
export interface Plan {
  readonly isIsolated: boolean;
  readonly isSymbolTable: boolean;
  readonly usesSymbols: boolean;
  /** All that run before the ops inside are verified. */
  readonly onEntry: readonly Check[];
  /** Those of them that a verified op with the same signature does not vouch for. */
  readonly onEntryOfTwin: readonly Check[];
  readonly onExit: readonly Check[];
  /** What is left of each where an op with regions has the shape of a verified one. */
  readonly onEntryOfShape: readonly Check[];
  readonly onExitOfShape: readonly Check[];
  /** Whether nothing is left where the op ends a block of a parent with the shape of a verified one. */
  readonly isPartOfShape: boolean;
}

/** How much of an op's checks a verified op with the same signature vouches for. */
const enum Verified {
  InPart = 1,
  InFull,
}

const plansOfAllContexts = new WeakMap<OpDefinition, Plan>();

/** What outlasts a run, since a pipeline verifies again after each pass, and each function on its own. */
class Knowledge {
  /** By the id of their definition. */
  readonly plans: (Plan | undefined)[] = [];
  readonly verified = new SideTable<Signature, Verified>();
  readonly verifiedShapes = new HandleSet<number>();
}

/** Runs the checks that an op's definition asks for. Each throws a `CompileError`. */
export class OpChecks {
  private readonly plans: (Plan | undefined)[];
  private readonly verified: SideTable<Signature, Verified>;
  private readonly verifiedShapes: HandleSet<number>;
  private readonly shapes: RegionShapes;
  private readonly verification: Verification;

  constructor(private readonly ir: Store) {
    ({
      plans: this.plans,
      verified: this.verified,
      verifiedShapes: this.verifiedShapes,
    } = ir.context.extension(Knowledge));
    this.shapes = ir.context.extension(RegionShapes);
    this.verification = new Verification(ir);
  }

  planOf(op: Op): Plan {
    const id = this.ir.definitionId(op);
    while (this.plans.length <= id) this.plans.push(undefined);
    this.plans[id] ??= this.sharedPlan(this.ir.definition(op));
    return this.plans[id];
  }

  /** Whether nothing is left to check but where the op's operands come from. */
  isSettled(op: Op): boolean {
    return this.verified.get(this.ir.signature(op)) === Verified.InFull;
  }

  /** Gives the op's shape, or zero if it has no regions, which `leave` takes. */
  enter(op: Op, plan: Plan): number {
    const { ir } = this;
    const signature = ir.signature(op);
    const shape = ir.regionCount(op) > 0 ? this.shapes.shapeOf(ir, op) : 0;
    if (this.verifiedShapes.has(shape)) this.run(op, plan.onEntryOfShape);
    else if (this.verified.get(signature)) this.run(op, plan.onEntryOfTwin);
    else {
      this.run(op, plan.onEntry);
      const hasMore =
        plan.onEntryOfTwin.length + plan.onExit.length > 0 ||
        plan.usesSymbols ||
        this.ir.regionCount(op) + this.ir.successorCount(op) > 0;
      this.verified.set(signature, hasMore ? Verified.InPart : Verified.InFull);
    }
    return shape;
  }

  isVerifiedShape(shape: number): boolean {
    return this.verifiedShapes.has(shape);
  }

  leave(op: Op, plan: Plan, shape: number): void {
    this.run(op, this.verifiedShapes.has(shape) ? plan.onExitOfShape : plan.onExit);
    if (shape !== 0) this.verifiedShapes.add(shape);
  }

  private run(op: Op, checks: readonly Check[]): void {
    for (let i = 0; i < checks.length; i++) {
      const complaint = checks[i](this.ir, op, this.verification);
      if (complaint) throw opError(this.ir, op, complaint);
    }
  }

  private sharedPlan(definition: OpDefinition): Plan {
    let plan = plansOfAllContexts.get(definition);
    if (!plan) {
      plan = makePlan(definition, this.ir.context.registry.dialect(definition.dialectName) !== undefined);
      plansOfAllContexts.set(definition, plan);
    }
    return plan;
  }
}

function makePlan(definition: OpDefinition, isOfKnownDialect: boolean): Plan {
  const { layout, traits, hooks } = definition;
  const defined = (checks: (Check | false | undefined)[]): Check[] => checks.filter((check) => !!check);
  const ofLayout = (check: typeof checkCounts): Check | false =>
    !definition.isOpaque && ((ir, op) => check(ir, op, layout));
  const ofHook = (hook: typeof hooks.verify): Check | undefined =>
    hook && ((ir, op, verification) => hook(definition.view(ir, op), verification));
  const structure = traits.map((trait) => trait.verifyStructure);
  const regions = layout.regions.all.some(({ constraint }) => constraint !== AnyRegion) && ofLayout(checkRegions);
  const own = ofHook(hooks.verify);
  const ownOnExit = ofHook(hooks.verifyRegions);
  const onExit = (of: readonly Trait[], last: Check | false | undefined): Check[] =>
    defined([
      ...of.map((trait) => trait.verifyRegions),
      ...of.map((trait) => trait.verifyRegionTypes),
      last,
      definition.isOpaque && isOfKnownDialect && refuseUnknownOp,
    ]);
  const beyondShape = traits.filter((trait) => !trait.verifiesByShape);
  const onExitOfAll = onExit(traits, ownOnExit);
  return {
    isIsolated: definition.has(IsolatedFromAbove),
    isSymbolTable: definition.has(SymbolTable),
    usesSymbols: hooks.verifySymbolUses !== undefined,
    onEntry: defined([
      ofLayout(checkCounts),
      ...structure,
      ofLayout(checkSegments),
      ofLayout(checkPropertiesAndTypes),
      ...traits.map((trait) => trait.isConstraint && trait.verifyTypes),
      regions,
      ...traits.flatMap((trait) => [!trait.isConstraint && trait.verifyTypes, trait.verify]),
      ofHook(hooks.verifyTypes),
      own,
      hooks.inferResultTypes && checkInferredTypes,
    ]),
    onEntryOfTwin: defined([...structure, regions, ...traits.map((trait) => trait.verify), own]),
    onExit: onExitOfAll,
    onEntryOfShape: defined([
      ...beyondShape.map((trait) => trait.verifyStructure),
      ...beyondShape.map((trait) => trait.verify),
      !hooks.verifiesByShape && own,
    ]),
    onExitOfShape: onExit(beyondShape, !hooks.verifiesByShape && ownOnExit),
    isPartOfShape:
      !definition.isOpaque &&
      layout.regions.all.length + layout.successors.all.length + onExitOfAll.length === 0 &&
      traits.every((trait) => trait.verifiesByParentShape || !(trait.verify || trait.verifyStructure)) &&
      (hooks.verifiesByParentShape || !own) &&
      !hooks.verifySymbolUses,
  };
}

function checkInferredTypes(ir: Store, op: Op): Complaint {
  const inferred = ir.definition(op).hooks.inferResultTypes!(ir.operandTypes(op), ir.properties(op), ir.context);
  return verifyInferredTypes(ir, op, inferred);
}

function refuseUnknownOp(ir: Store, op: Op): never {
  const { name, dialectName } = ir.definition(op);
  const dialect = `dialect ('${dialectName}') that does not allow unknown operations`;
  throw errorAt(ir, op, `unregistered operation '${name}' found in ${dialect}`).hint(
    suggestOp(ir.context.registry, name),
  );
}
