// Simplifications of the values that any region branch passes along its edges.
import { isDefinedInside } from '../ir/ancestry.ts';
import type { Op, Use, Value } from '../ir/handles.ts';
import { hasOpaqueExit, PARENT, type RegionEdge, regionEdges } from '../ir/interfaces/region-branches.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import { OperandErasure } from '../ir/ops/operand-range.ts';
import type { Store } from '../ir/store/store.ts';
import { IsolatedFromAbove } from '../ir/traits.ts';
import { DeadEnds } from './dead-ends.ts';
import { type Pattern, pattern } from './pattern.ts';
import type { Rewriter } from './rewriter.ts';

/** For each successor input, the operands that are passed to it, in the order of the edges. */
type Sources = ReadonlyMap<Value, readonly Use[]>;

function sourcesOf(ir: Store, edges: readonly RegionEdge[]): Sources {
  const sources = new Map<Value, Use[]>();
  for (const { inputs, operands } of edges) {
    for (let i = 0; i < inputs.length; i++) {
      const use = ir.operandUse(operands.op, operands.start + i);
      sources.getOrInsert(inputs[i], []).push(use);
    }
  }
  return sources;
}

const SEVERAL = 'several';

/** For each input, the one value other than successor inputs that can flow into it. */
function originsOf(ir: Store, sources: Sources): Map<Value, Value | typeof SEVERAL> {
  const origins = new Map<Value, Value | typeof SEVERAL>();
  const fed = new Map<Value, Value[]>();
  const changed: Value[] = [];
  const join = (input: Value, origin: Value | typeof SEVERAL): void => {
    const known = origins.get(input);
    if (known === origin || known === SEVERAL) return;
    origins.set(input, known ? SEVERAL : origin);
    changed.push(input);
  };
  for (const [input, uses] of sources) {
    for (const use of uses) {
      const value = ir.usedValue(use);
      if (!sources.has(value)) join(input, value);
      else fed.getOrInsert(value, []).push(input);
    }
  }
  for (const value of changed) for (const input of fed.get(value) ?? []) join(input, origins.get(value)!);
  return origins;
}

/** An input that can only ever be x, which is defined outside  =>  x */
function forwardOnlyOrigins(op: Op, sources: Sources, rewriter: Rewriter): boolean {
  const { ir } = rewriter;
  const origins = originsOf(ir, sources);
  let hasChanged = false;
  for (const input of sources.keys()) {
    const origin = ir.hasUses(input) ? origins.get(input) : undefined;
    if (!origin || origin === SEVERAL) continue;
    if (ir.typeOf(origin) !== ir.typeOf(input) || isDefinedInside(ir, origin, op)) continue;
    if (!ir.definingOp(input) && ir.definition(op).has(IsolatedFromAbove)) continue;
    rewriter.replaceUses(input, origin);
    hasChanged = true;
  }
  return hasChanged;
}

/** Two results, or two arguments of one block, that get the same value along every edge  =>  the first of them */
function mergeDuplicates(op: Op, sources: Sources, rewriter: Rewriter): boolean {
  const { ir } = rewriter;
  const firsts = new Map<string, Value>();
  let hasChanged = false;
  for (const input of [...sources.keys()].sort((a, b) => ir.valueIndex(a) - ir.valueIndex(b))) {
    const owner = ir.definingOp(input) === op ? PARENT : ir.definingBlock(input);
    const key = `${owner} ${ir.typeOf(input).id} ${sources.get(input)!.map((use) => ir.usedValue(use))}`;
    const first = firsts.get(key);
    if (!first) firsts.set(key, input);
    else if (ir.hasUses(input)) {
      rewriter.replaceUses(input, first);
      hasChanged = true;
    }
  }
  return hasChanged;
}

/** The unused inputs that share no operand, directly or through others, with an input that is used. */
function deadInputs(ir: Store, sources: Sources): Set<Value> {
  const dead = new Set<Value>();
  for (const input of sources.keys()) if (!ir.hasUses(input)) dead.add(input);
  if (dead.size === 0) return dead;
  const fed = new Map<Use, Value[]>();
  for (const [input, uses] of sources) for (const use of uses) fed.getOrInsert(use, []).push(input);
  const live = [...sources.keys()].filter((input) => !dead.has(input));
  for (const input of live) {
    for (const use of sources.get(input)!) for (const tied of fed.get(use)!) if (dead.delete(tied)) live.push(tied);
  }
  return dead;
}

/** Erases the operands that go to `dead` inputs. Edges may share operands, and each is erased once. */
function eraseOperandsFor(dead: ReadonlySet<Value>, edges: readonly RegionEdge[], rewriter: Rewriter): void {
  const erasure = new OperandErasure(rewriter.ir);
  for (const { inputs, operands } of edges) erasure.add(operands, (i) => dead.has(inputs[i]));
  for (const op of erasure.apply()) rewriter.modified(op);
}

/** Inputs that nothing uses go, together with the operands that feed them. */
function eraseDeadInputs(op: Op, sources: Sources, rewriter: Rewriter): boolean {
  const { ir } = rewriter;
  const dead = deadInputs(ir, sources);
  if (dead.size === 0) return false;
  eraseOperandsFor(dead, regionEdges(ir, op), rewriter);
  const isDead = (value: Value): boolean => dead.has(value);
  for (const region of ir.regions(op)) {
    const entry = ir.firstBlock(region);
    if (entry) ir.eraseArguments(entry, isDead);
  }
  if (ir.results(op).some(isDead)) rewriter.eraseResults(op, isDead);
  else rewriter.modified(op);
  return true;
}

/** A quick test that spares most plain loops and conditionals the search for their edges. */
function passesValues(ir: Store, op: Op): boolean {
  if (ir.resultCount(op) > 0) return true;
  const definition = ir.definition(op);
  const { inputs } = definition.hooks.regionBranch!;
  for (let i = 0; i < ir.regionCount(op); i++) {
    const region = ir.region(op, i);
    const entry = ir.firstBlock(region);
    if (!entry || ir.argumentCount(entry) === 0) continue;
    if (!inputs || inputs(definition.view(ir, op), region).length > 0) return true;
  }
  return false;
}

function passesAValueTwice({ operands }: RegionEdge): boolean {
  return operands.length > 1 && new Set(operands.values()).size < operands.length;
}

function simplifyInputs(op: Op, rewriter: Rewriter): boolean {
  const edges = regionEdges(rewriter.ir, op);
  const sources = sourcesOf(rewriter.ir, edges);
  return (
    forwardOnlyOrigins(op, sources, rewriter) ||
    (edges.some(passesAValueTwice) && mergeDuplicates(op, sources, rewriter)) ||
    eraseDeadInputs(op, sources, rewriter)
  );
}

/** Writing down a larger op each time would take too much room. */
const MAX_NOTED_VALUES = 64;

/** The region branches whose inputs cannot be simplified. */
class SettledBranches extends DeadEnds {
  private valueCount = 0;

  /** What the op and its terminators pass, where that comes from, and which results and arguments are used. */
  situation(ir: Store, op: Op): number {
    this.valueCount = 0;
    this.addPasser(ir, op);
    for (let i = 0; i < ir.resultCount(op); i++) this.addInput(ir, ir.result(op, i));
    for (let r = 0; r < ir.regionCount(op); r++) {
      for (let block = ir.firstBlock(ir.region(op, r)); block; block = ir.nextBlock(block)) {
        const last = ir.lastOp(block);
        if (last) this.addPasser(ir, last);
        for (let i = 0; i < ir.argumentCount(block); i++) this.addInput(ir, ir.argument(block, i));
      }
      this.situations.add(0);
    }
    if (this.valueCount <= MAX_NOTED_VALUES) return this.situations.intern();
    this.situations.abandon();
    return 0;
  }

  private addPasser(ir: Store, op: Op): void {
    this.situations.add(ir.signature(op));
    for (let i = 0; i < ir.operandCount(op); i++) {
      this.situations.add(ir.operand(op, i));
      this.situations.add(ir.definingBlock(ir.operand(op, i))!);
    }
    this.valueCount += 1 + ir.operandCount(op);
  }

  private addInput(ir: Store, input: Value): void {
    this.situations.add(-input);
    this.situations.add(ir.hasUses(input) ? 1 : 0);
    this.valueCount++;
  }
}

const settledByStore = new WeakMap<Store, SettledBranches>();

/**
 * The canonicalization of `root`, a region branch that stays valid when results and region arguments go together with
 * the operands that feed them.
 */
export function simplifySuccessorInputs(root: OpDefinition): Pattern {
  return pattern(root, ({ ir, op }, rewriter) => {
    const settled = settledByStore.get(ir) ?? settledByStore.set(ir, new SettledBranches()).get(ir)!;
    const situation = settled.situation(ir, op);
    if (settled.has(situation)) return false;
    if (passesValues(ir, op) && !hasOpaqueExit(ir, op) && simplifyInputs(op, rewriter)) return true;
    settled.mark(situation);
    return false;
  });
}
