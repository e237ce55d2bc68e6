import { Liveness } from '../../analysis/dataflow/liveness.ts';
import * as ub from '../../dialects/ub/ops.ts';
import { ancestorInRegion } from '../../ir/ancestry.ts';
import type { Op, Region, Use, Value } from '../../ir/handles.ts';
import { successorOperands } from '../../ir/interfaces/branches.ts';
import { asCall } from '../../ir/interfaces/calls.ts';
import {
  eraseFunctionArguments,
  eraseFunctionResults,
  type SignatureSide,
  setSignatureAttributes,
  signatureAttributes,
} from '../../ir/interfaces/functions.ts';
import { isRegionBranch } from '../../ir/interfaces/region-branches.ts';
import { OperandErasure, OperandRange } from '../../ir/ops/operand-range.ts';
import type { Store } from '../../ir/store/store.ts';
import { walk } from '../../ir/walk.ts';
import { CanonicalPatterns } from '../../rewrite/dialect-rules.ts';
import { replaceFixedResults } from '../../rewrite/fixed-results.ts';
import { GreedyDriver } from '../../rewrite/greedy.ts';
import { Rewriter } from '../../rewrite/rewriter.ts';
import { definePass, option } from '../pass.ts';
import { RemovalPlan, type SignatureChange } from './plan.ts';

/** Carries a plan out. Users go before definitions, and a use that must stay gets poison. */
class Remover {
  constructor(
    private readonly ir: Store,
    private readonly rewriter: Rewriter,
  ) {}

  apply(plan: RemovalPlan): void {
    const { ir, rewriter } = this;
    for (const use of plan.idleOperands) this.poison(use);
    for (const branch of plan.branches) {
      rewriter.at(branch).create(ub.Unreachable, {});
      ir.dropUses(branch);
    }
    const doomed = new Set<Op>();
    const release = (op: Op): void => {
      if (ir.definition(op).hooks.call) doomed.add(op);
      ir.dropUses(op);
    };
    for (const op of plan.ops) walk(ir, op, release);
    const signatures = plan.signatures.map((each) => ({ ...each, calls: each.calls.filter((op) => !doomed.has(op)) }));

    const erasure = new OperandErasure(ir);
    for (const { block, dead } of plan.blocks) {
      for (const { op, index } of ir.incomingEdges(block)) {
        const { forwarded, producedCount } = successorOperands(ir, op, index)!;
        erasure.add(forwarded, (i) => dead[producedCount + i]);
      }
    }
    for (const { calls, returns, deadArguments, deadResults } of signatures) {
      for (const call of calls) erasure.add(asCall(ir, call)!.arguments, (i) => deadArguments[i]);
      for (const exit of returns) erasure.add(new OperandRange(ir, exit), (i) => deadResults[i]);
    }
    erasure.apply();

    for (const { block, dead } of plan.blocks) {
      this.poisonUses(ir.arguments(block), dead);
      ir.eraseArguments(block, (_, i) => dead[i]);
    }
    for (const signature of signatures) this.changeSignature(signature);
    for (const op of [...plan.branches, ...plan.ops]) {
      this.poisonUses(ir.results(op));
      ir.eraseOp(op);
    }
  }

  private changeSignature({ func, calls, deadArguments, deadResults }: SignatureChange): void {
    const { ir } = this;
    this.poisonUses(ir.arguments(ir.firstBlock(ir.region(func))!), deadArguments);
    eraseFunctionArguments(ir, func, (i) => deadArguments[i]);
    eraseFunctionResults(ir, func, (i) => deadResults[i]);
    for (const call of calls) {
      this.eraseCallAttributes(call, 'argument', deadArguments);
      this.eraseCallAttributes(call, 'result', deadResults);
      if (!deadResults.includes(true)) continue;
      this.poisonUses(ir.results(call), deadResults);
      this.rewriter.eraseResults(call, (result) => deadResults[ir.valueIndex(result)]);
    }
  }

  private eraseCallAttributes(call: Op, side: SignatureSide, dead: readonly boolean[]): void {
    const lists = dead.includes(true) ? signatureAttributes(this.ir, call, side) : undefined;
    if (lists)
      setSignatureAttributes(
        this.ir,
        call,
        side,
        lists.filter((_, i) => !dead[i]),
      );
  }

  private poisonUses(values: readonly Value[], dead?: readonly boolean[]): void {
    for (const [i, value] of values.entries()) {
      if (!dead || dead[i]) for (const use of this.ir.uses(value)) this.poison(use);
    }
  }

  private poison(use: Use): void {
    const { ir, rewriter } = this;
    const value = ir.usedValue(use);
    // The terminator around an op that updates a shared output may hold no other kind of op.
    let anchor = ir.user(use);
    if (ir.definition(anchor).hooks.updatedDestinations) anchor = ir.parentOp(anchor)!;
    rewriter.before(anchor).location = ir.valueLocation(value);
    ir.setUse(use, rewriter.value(ub.Poison, { result: ir.typeOf(value) }));
  }
}

function commonRegion(ir: Store, ops: readonly Op[]): Region {
  let region = ir.parentRegion(ops[0])!;
  for (const op of ops) while (!ancestorInRegion(ir, op, region)) region = ir.parentRegion(ir.regionOwner(region)!)!;
  return region;
}

/** Their own patterns know how to drop the results and arguments that are now unused. */
function canonicalizeRegionBranches(ir: Store, root: Op): void {
  const driver = new GreedyDriver(ir, ir.context.extension(CanonicalPatterns));
  for (const region of ir.regions(root)) {
    const ops: Op[] = [];
    walk(ir, { region }, (op) => void (isRegionBranch(ir, op) && ops.push(op)));
    if (ops.length === 0) continue;
    driver.simplifyOps(ops, commonRegion(ir, ops));
  }
}

export const removeDeadValues = definePass({
  name: 'remove-dead-values',
  summary: 'Remove the ops, arguments and results that nothing observable depends on, across calls and branches.',
  options: { canonicalize: option.bool(true, 'Canonicalize the region branches afterwards.') },
  run(root, { canonicalize }, pass) {
    const { ir } = pass;
    const rewriter = new Rewriter(ir);
    walk(ir, root, (op) => void (op !== root && replaceFixedResults(rewriter, op)));
    new Remover(ir, rewriter).apply(new RemovalPlan(ir, root, pass.analysis(Liveness)));
    if (canonicalize) canonicalizeRegionBranches(ir, root);
  },
});
