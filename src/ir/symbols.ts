import { StringAttr, type SymbolRefAttr } from './attributes.ts';
import type { Attribute } from './element.ts';
import type { Op } from './handles.ts';
import { errorAt } from './op-errors.ts';
import type { Store } from './store/store.ts';
import type { Trait } from './traits.ts';

export type Visibility = 'public' | 'private' | 'nested';

const VISIBILITIES = ['public', 'private', 'nested'];

function inherentOrDiscardable(ir: Store, op: Op, name: string): Attribute | undefined {
  return ir.property(op, name) ?? ir.attributes(op).get(name);
}

/** The name that any op, opaque ones too, gives itself with `sym_name`. */
export function symbolName(ir: Store, op: Op): string | undefined {
  const name = inherentOrDiscardable(ir, op, 'sym_name');
  return name instanceof StringAttr ? name.value : undefined;
}

export function symbolVisibility(ir: Store, op: Op): Visibility {
  const visibility = inherentOrDiscardable(ir, op, 'sym_visibility');
  return visibility instanceof StringAttr ? (visibility.value as Visibility) : 'public';
}

export function setSymbolVisibility(ir: Store, op: Op, visibility: Visibility): void {
  const value = visibility === 'public' ? undefined : StringAttr.get(ir.context, visibility);
  if (ir.definition(op).layout.propertyIndex('sym_visibility') >= 0) ir.setProperty(op, 'sym_visibility', value);
  else ir.setAttributes(op, ir.attributes(op).with(ir.context, 'sym_visibility', value));
}

/** Its one block holds symbols, each under a name of its own. */
export const SymbolTable: Trait = {
  name: 'SymbolTable',
  verifyRegions(ir, op) {
    if (ir.regionCount(op) !== 1) return "Operations with a 'SymbolTable' must have exactly one region";
    if (!ir.hasOneBlock(ir.region(op))) return "Operations with a 'SymbolTable' must have exactly one block";
    const body = ir.firstBlock(ir.region(op))!;
    if (ir.firstOp(body) === ir.lastOp(body)) return;
    indexSymbols(ir, op, (name, first, second) => {
      const error = errorAt(ir, second, `redefinition of symbol named '${name}'`);
      throw error.note('see existing symbol definition here', ir.location(first));
    });
  },
};

/** It defines a symbol where it has a `sym_name`. A callable one without a body is a declaration. */
export const SymbolOp: Trait = {
  name: 'Symbol',
  verifyTypes(ir, op) {
    if (symbolName(ir, op) === undefined) return;
    const visibility = inherentOrDiscardable(ir, op, 'sym_visibility');
    if (visibility && !(visibility instanceof StringAttr)) {
      return `requires visibility attribute 'sym_visibility' to be a string attribute, but got ${visibility}`;
    }
    if (visibility && !VISIBILITIES.includes(visibility.value)) {
      return `visibility expected to be one of ["public", "private", "nested"], but got ${visibility}`;
    }
  },
  verify(ir, op) {
    if (isDeclaration(ir, op) && symbolVisibility(ir, op) === 'public' && symbolName(ir, op) !== undefined) {
      return 'symbol declaration cannot have public visibility';
    }
    const parent = ir.parentOp(op);
    if (parent && !ir.definition(parent).mayHave(SymbolTable) && symbolName(ir, op) !== undefined) {
      return "symbol's parent must have the SymbolTable trait";
    }
  },
};

export function isSymbol(ir: Store, op: Op): boolean {
  return ir.definition(op).has(SymbolOp) && symbolName(ir, op) !== undefined;
}

export function isDeclaration(ir: Store, op: Op): boolean {
  const definition = ir.definition(op);
  const { callable } = definition.hooks;
  return callable !== undefined && !callable.body(definition.view(ir, op));
}

function indexSymbols(ir: Store, table: Op, onClash?: (name: string, first: Op, second: Op) => void): Map<string, Op> {
  const symbols = new Map<string, Op>();
  const block = ir.regionCount(table) === 1 ? ir.firstBlock(ir.region(table)) : undefined;
  for (let op = block && ir.firstOp(block); op; op = ir.nextOp(op)) {
    const name = symbolName(ir, op);
    if (name === undefined) continue;
    const first = symbols.get(name);
    if (first) onClash?.(name, first, op);
    else symbols.set(name, op);
  }
  return symbols;
}

/** Looks symbols up, indexing each table once. It does not notice symbols that come or go afterwards. */
export class SymbolTables {
  private readonly tables = new Map<Op, Map<string, Op>>();

  constructor(private readonly ir: Store) {}

  lookUpIn(table: Op, symbol: string | SymbolRefAttr): Op | undefined {
    if (typeof symbol === 'string') return this.symbolsOf(table).get(symbol);
    let found = this.lookUpIn(table, symbol.root);
    for (const name of symbol.nested) {
      found = found && this.ir.definition(found).mayHave(SymbolTable) ? this.lookUpIn(found, name) : undefined;
    }
    return found;
  }

  /** Looks in the nearest table that is or holds `from`, and first in any opaque op on the way, which may be one. */
  lookUpFrom(from: Op, symbol: string | SymbolRefAttr): Op | undefined {
    for (let op: Op | undefined = from; op; op = this.ir.parentOp(op)) {
      const definition = this.ir.definition(op);
      if (definition.has(SymbolTable)) return this.lookUpIn(op, symbol);
      const found = definition.isOpaque && this.ir.regionCount(op) === 1 ? this.lookUpIn(op, symbol) : undefined;
      if (found) return found;
    }
    return undefined;
  }

  private symbolsOf(table: Op): Map<string, Op> {
    return this.tables.getOrInsertComputed(table, () => indexSymbols(this.ir, table));
  }
}
