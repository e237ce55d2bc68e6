import { findAncestor, isWithin } from '../../ir/ancestry.ts';
import type { Type } from '../../ir/element.ts';
import type { Block, Op } from '../../ir/handles.ts';
import { asCall, asCallable, resolveCallee } from '../../ir/interfaces/calls.ts';
import type { Store } from '../../ir/store/store.ts';
import { isSymbol, SymbolTable, SymbolTables, symbolVisibility } from '../../ir/symbols.ts';
import { SymbolUses } from '../symbol-uses.ts';
import type { Slot } from './slots.ts';

/** A callable with a body. */
export interface Callee {
  readonly op: Op;
  readonly entry: Block;
  readonly resultTypes: readonly Type[];
  /** The slot of its first result. The others follow. */
  readonly firstResult: Slot;
}

function areSame(a: readonly Type[], b: readonly Type[]): boolean {
  return a.length === b.length && a.every((type, i) => type === b[i]);
}

/** Who calls whom inside `root`. The IR must not change while this is in use. */
export class Callables {
  private readonly tables: SymbolTables;
  private readonly callees = new Map<Op, Callee>();
  private readonly knownCalls = new Map<Op, readonly Op[] | undefined>();
  private symbolUses: SymbolUses | undefined = undefined;
  private slotLimit: Slot;

  constructor(
    private readonly ir: Store,
    private readonly root: Op,
  ) {
    this.tables = new SymbolTables(ir);
    this.slotLimit = ir.valueLimit;
  }

  /** Absent unless `op` is a callable with a body. */
  asCallee(op: Op): Callee | undefined {
    const { ir } = this;
    let callee = this.callees.get(op);
    const callable = callee ? undefined : asCallable(ir, op);
    if (callable?.body) {
      const { body, resultTypes } = callable;
      callee = { op, entry: ir.firstBlock(body)!, resultTypes, firstResult: this.slotLimit };
      this.slotLimit += resultTypes.length;
      this.callees.set(op, callee);
    }
    return callee;
  }

  /** The body that `call` runs, if it lies inside the root and takes and gives just the call's types. */
  calleeOf(call: Op): Callee | undefined {
    const { ir, root } = this;
    const scope = findAncestor(ir, call, (op) => op === root || ir.definition(op).has(SymbolTable))!;
    const op = ir.definition(scope).has(SymbolTable) ? resolveCallee(ir, call, this.tables) : undefined;
    const callee = op && isSymbol(ir, op) && isWithin(ir, op, root) ? this.asCallee(op) : undefined;
    if (!callee || !areSame(ir.resultTypes(call), callee.resultTypes)) return undefined;
    const passed = ir.typesOf(asCall(ir, call)!.arguments.values());
    return areSame(passed, ir.typesOf(ir.arguments(callee.entry))) ? callee : undefined;
  }

  /** All calls of the callable `op`. Absent if there may be other ways into it. */
  callsOf(op: Op): readonly Op[] | undefined {
    return this.knownCalls.getOrInsertComputed(op, () => this.findCalls(op));
  }

  private findCalls(op: Op): readonly Op[] | undefined {
    const { ir, root } = this;
    if (op === root || !isSymbol(ir, op) || symbolVisibility(ir, op) === 'public') return undefined;
    if (!ir.definition(ir.parentOp(op)!).has(SymbolTable)) return undefined;
    this.symbolUses ??= new SymbolUses(ir, root);
    if (this.symbolUses.hasUnknownScope || !this.symbolUses.isOnlyCalled(op)) return undefined;
    const calls = this.symbolUses.usesOf(op).map(({ user }) => user);
    return calls.every((call) => this.calleeOf(call)?.op === op) ? calls : undefined;
  }
}
