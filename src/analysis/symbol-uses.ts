import { SymbolRefAttr } from '../ir/attributes.ts';
import { isUnmodelled } from '../ir/dialect.ts';
import { Element } from '../ir/element.ts';
import { ElementFold } from '../ir/element-fold.ts';
import { AttrTypeWalker } from '../ir/element-walker.ts';
import type { Op, Signature } from '../ir/handles.ts';
import { asCall } from '../ir/interfaces/calls.ts';
import { HandleSet } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import { SymbolTable, SymbolTables, symbolName, symbolVisibility } from '../ir/symbols.ts';
import { walk } from '../ir/walk.ts';

export interface SymbolUse {
  readonly user: Op;
  /** The op that defines the symbol. `@a::@b` is a use of both `a` and `b`. */
  readonly symbol: Op;
  readonly reference: SymbolRefAttr;
  /** Whether the user is a call, and names the symbol as its callee and in no other way. */
  readonly isCall: boolean;
}

const NONE: readonly never[] = [];

/** Finds the symbol references inside types and attributes, looking at each distinct one once. */
class ReferenceFinder {
  private readonly found = new Map<Element, readonly SymbolRefAttr[]>();
  /** Those that hold no references. */
  private readonly plainSignatures = new HandleSet<Signature>();
  private readonly holdsAny = new ElementFold<boolean>(
    (element, children, fold) => element instanceof SymbolRefAttr || children.some((child) => fold.of(child)),
  );

  constructor(private readonly ir: Store) {}

  /** Those in the op's properties and attributes, and in the types of the values that it defines. May repeat. */
  inOp(op: Op): readonly SymbolRefAttr[] {
    const { ir, plainSignatures } = this;
    const signature = ir.signature(op);
    let references: readonly SymbolRefAttr[] = NONE;
    if (!plainSignatures.has(signature)) {
      references = this.adding(this.adding(NONE, ir.rawProperties(op)), ir.attributes(op));
      for (let i = 0; i < ir.resultCount(op); i++) references = this.adding(references, ir.resultType(op, i));
      if (references.length === 0) plainSignatures.add(signature);
    }
    for (let i = 0; i < ir.regionCount(op); i++) {
      for (let block = ir.firstBlock(ir.region(op, i)); block; block = ir.nextBlock(block)) {
        for (let j = 0; j < ir.argumentCount(block); j++) {
          references = this.adding(references, ir.typeOf(ir.argument(block, j)));
        }
      }
    }
    return references;
  }

  inElement(root: Element): readonly SymbolRefAttr[] {
    if (!this.holdsAny.of(root)) return NONE;
    return this.found.getOrInsertComputed(root, () => this.search(root));
  }

  /** Every list but `NONE` that this is given is its own. */
  private adding(references: readonly SymbolRefAttr[], element: Element | undefined): readonly SymbolRefAttr[] {
    const more = element ? this.inElement(element) : NONE;
    if (more.length === 0) return references;
    const all = references === NONE ? [] : (references as SymbolRefAttr[]);
    for (const reference of more) all.push(reference);
    return all;
  }

  private search(root: Element): readonly SymbolRefAttr[] {
    const references: SymbolRefAttr[] = [];
    new AttrTypeWalker()
      .addWalk(SymbolRefAttr, (reference) => void references.push(reference))
      .addWalk(Element, (element) => (this.holdsAny.of(element) ? 'advance' : 'skip'))
      .walk(root, { order: 'pre' });
    return references;
  }
}

/**
 * The uses of symbols by `root` and the ops inside it, as they were when this was made. Where an opaque op leaves open
 * which of several symbols a name means, it is a use of each.
 */
export class SymbolUses {
  readonly tables: SymbolTables;
  /** Whether an op that not even mlir-opt knows may be a symbol table, with its own way to find what a name means. */
  hasUnknownScope = false;
  private readonly finder: ReferenceFinder;
  private readonly bySymbol = new Map<Op, SymbolUse[]>();
  private readonly byUser = new Map<Op, readonly SymbolUse[]>();

  constructor(
    private readonly ir: Store,
    private readonly root: Op,
  ) {
    this.tables = new SymbolTables(ir);
    this.finder = new ReferenceFinder(ir);
    walk(ir, root, (op) => this.record(op), { order: 'pre' });
  }

  /** In the order of the program. */
  usesOf(symbol: Op): readonly SymbolUse[] {
    return this.bySymbol.get(symbol) ?? NONE;
  }

  /** Those of the op itself, without the ops inside it. */
  usesBy(user: Op): readonly SymbolUse[] {
    return this.byUser.get(user) ?? NONE;
  }

  /** Whether nothing outside `root` can name the symbol. */
  areAllUsesKnown(symbol: Op): boolean {
    const { ir, root } = this;
    const visibility = symbolVisibility(ir, symbol);
    if (symbol === root || visibility === 'public') return false;
    for (let table = ir.parentOp(symbol); table; table = ir.parentOp(table)) {
      const isHidden = visibility === 'private' || symbolName(ir, table) === undefined;
      if (table === root) return isHidden || !ir.parentOp(root);
    }
    return false;
  }

  /** Whether all uses are known, and each is a direct call. */
  isOnlyCalled(symbol: Op): boolean {
    return this.areAllUsesKnown(symbol) && this.usesOf(symbol).every(({ isCall }) => isCall);
  }

  private record(user: Op): void {
    const definition = this.ir.definition(user);
    if (definition.isOpaque && this.ir.regionCount(user) === 1 && !isUnmodelled(definition))
      this.hasUnknownScope = true;
    const uses = this.currentUsesBy(user);
    if (uses.length === 0) return;
    this.byUser.set(user, uses);
    for (const use of uses) this.bySymbol.getOrInsert(use.symbol, []).push(use);
  }

  /** Like `usesBy`, for an op that is new or may have changed. The symbols must be the same as before. */
  currentUsesBy(user: Op): readonly SymbolUse[] {
    const references = this.finder.inOp(user);
    if (references.length === 0) return NONE;
    const uses: SymbolUse[] = [];
    const callee = asCall(this.ir, user)?.callee;
    for (const reference of references.length > 1 ? new Set(references) : references) {
      const isCallee = reference === callee && references.indexOf(reference) === references.lastIndexOf(reference);
      this.resolve(uses, user, reference, isCallee);
    }
    return uses;
  }

  /** A defined op means the nearest table around it. An opaque one may look further out. */
  private resolve(uses: SymbolUse[], user: Op, reference: SymbolRefAttr, isCallee: boolean): void {
    const { ir } = this;
    let isFound = false;
    let isCall = isCallee;
    for (let table: Op | undefined = user; table; table = ir.parentOp(table)) {
      const definition = ir.definition(table);
      if (!definition.mayHave(SymbolTable)) continue;
      if (this.followPath(uses, user, table, reference, isCall)) {
        isFound = true;
        isCall = false;
      }
      if (table !== user && !definition.isOpaque && (isFound || !ir.definition(user).isOpaque)) return;
    }
  }

  private followPath(uses: SymbolUse[], user: Op, table: Op, reference: SymbolRefAttr, isCall: boolean): boolean {
    const { nested } = reference;
    let symbol = this.tables.lookUpIn(table, reference.root);
    if (!symbol) return false;
    for (let depth = 0; symbol; depth++) {
      uses.push({ user, symbol, reference, isCall: isCall && depth === nested.length });
      symbol = depth < nested.length ? this.tables.lookUpIn(symbol, nested[depth]) : undefined;
    }
    return true;
  }
}
