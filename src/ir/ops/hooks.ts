import type { DictionaryAttr } from '../attributes.ts';
import type { Context } from '../context.ts';
import type { Attribute, Type } from '../element.ts';
import type { Value } from '../handles.ts';
import type { BranchHooks } from '../interfaces/branches.ts';
import type { CallableHooks, CallHooks } from '../interfaces/calls.ts';
import type { Effect, Speculatability } from '../interfaces/effects.ts';
import type { InliningHooks } from '../interfaces/inlining.ts';
import type { LoopHooks } from '../interfaces/loops.ts';
import type { MemorySlotHooks, SlotAccess } from '../interfaces/memory-slots.ts';
import type { RegionBranchHooks, RegionTerminatorHooks } from '../interfaces/region-branches.ts';
import type { OpParser, OpPrinter } from '../op-syntax.ts';
import type { SymbolTables } from '../symbols.ts';
import type { Verification } from '../verifier/verification.ts';

/** What is wrong, to follow "'dialect.op' op ". For any other form of message, throw `errorAt` or `opError`. */
// biome-ignore lint/suspicious/noConfusingVoidType: a check that finds nothing need not return anything
export type Complaint = string | undefined | void;

/** The behaviour of an op, over its view `V` and builder arguments `A`. The verifying hooks run in this order. */
export interface OpHooks<V, A> {
  /** Checks that read only the op's properties, attributes and types. They run once for each combination of those. */
  verifyTypes?(op: V): Complaint;
  /** Runs before the ops inside are verified. */
  verify?(op: V, verification: Verification): Complaint;
  /** Runs after the ops inside are verified. */
  verifyRegions?(op: V, verification: Verification): Complaint;
  /** A promise that those two read no more than the op's shape (see `RegionShapes`), so they run once for each. */
  verifiesByShape?: boolean;
  /** The same for `verify` and the shape of the op's parent, where the op ends a block and has no regions. */
  verifiesByParentShape?: boolean;
  /** Runs after the whole symbol table around the op is verified. */
  verifySymbolUses?(op: V, symbols: SymbolTables): Complaint;

  /** For result types that no trait implies. It may be given types that break the op's constraints. */
  inferResultTypes?(operandTypes: readonly Type[], properties: DictionaryAttr, context: Context): readonly Type[];

  /** In place of a `format`: reads what follows the op's name. */
  parse?(parser: OpParser): A;
  /** A promise that `parse` keeps a map as it is, and reads only its numbers of dimensions, symbols and results. */
  parsesMapsByCounts?: boolean;
  /** Writes what follows the op's name. Without regions, it may read only the op's own parts. */
  print?(op: V, printer: OpPrinter): void;
  /** A promise that `print` or the directives read no more than the op's shape, so that its text can be reused. */
  printsByShape?: boolean;
  /** Whether the custom syntax cannot say all of this op, which then prints in generic form. */
  needsGenericForm?(op: V): boolean;
  /**
   * Names for the results, such as `c0`. A name starts a group that takes in the unnamed results after it.
   * It may read only the op's properties and types.
   */
  resultNames?(op: V): string | readonly (string | undefined)[] | undefined;

  /** All that the op itself does to memory. With neither this nor a trait about effects, it may do anything. */
  effects?(op: V): readonly Effect[];
  speculatability?(op: V): Speculatability;
  /** For a `ConstantLike` op whose value is not its `value` property. */
  constant?(op: V): Attribute;
  /** The constant for each result that the op's types alone fix. For an op that no fold can replace as a whole. */
  fixedResults?(op: V): readonly (Attribute | undefined)[];
  callable?: CallableHooks<V>;
  call?: CallHooks<V>;
  inlining?: InliningHooks<V>;
  memorySlot?: MemorySlotHooks<V>;
  /** For a load or a store that may act on a `memorySlot`. */
  slotAccess?(op: V): SlotAccess | undefined;
  /** With the `Branch` trait. */
  branch?: BranchHooks<V>;
  /** With the `RegionBranch` trait. */
  regionBranch?: RegionBranchHooks<V>;
  regionTerminator?: RegionTerminatorHooks<V>;
  /** With the `LoopLike` trait. */
  loop?: LoopHooks<V>;
  /** For an op that may stand in `scf.forall.in_parallel`: the shared outputs that it writes its share into. */
  updatedDestinations?(op: V): readonly Value[];
}

/** The hooks in `spec`, in an object of the same shape for every op, which keeps V8's access to each of them quick. */
export function hooksIn<V, A>(spec: OpHooks<V, A>): OpHooks<V, A> {
  return {
    verifyTypes: spec.verifyTypes,
    verify: spec.verify,
    verifyRegions: spec.verifyRegions,
    verifiesByShape: spec.verifiesByShape,
    verifiesByParentShape: spec.verifiesByParentShape,
    verifySymbolUses: spec.verifySymbolUses,
    inferResultTypes: spec.inferResultTypes,
    parse: spec.parse,
    parsesMapsByCounts: spec.parsesMapsByCounts,
    print: spec.print,
    printsByShape: spec.printsByShape,
    needsGenericForm: spec.needsGenericForm,
    resultNames: spec.resultNames,
    effects: spec.effects,
    speculatability: spec.speculatability,
    constant: spec.constant,
    fixedResults: spec.fixedResults,
    callable: spec.callable,
    call: spec.call,
    inlining: spec.inlining,
    memorySlot: spec.memorySlot,
    slotAccess: spec.slotAccess,
    branch: spec.branch,
    regionBranch: spec.regionBranch,
    regionTerminator: spec.regionTerminator,
    loop: spec.loop,
    updatedDestinations: spec.updatedDestinations,
  } satisfies Record<keyof OpHooks<V, A>, unknown>;
}
