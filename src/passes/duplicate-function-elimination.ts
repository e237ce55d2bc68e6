import { SymbolUses } from '../analysis/symbol-uses.ts';
import { SymbolRefAttr } from '../ir/attributes.ts';
import type { Element } from '../ir/element.ts';
import { AttrTypeReplacer } from '../ir/element-replacer.ts';
import { areRegionsEquivalent } from '../ir/equivalence.ts';
import type { Op, Value } from '../ir/handles.ts';
import { isFunction } from '../ir/interfaces/functions.ts';
import type { Store } from '../ir/store/store.ts';
import { isDeclaration, symbolName } from '../ir/symbols.ts';
import { walk } from '../ir/walk.ts';
import { definePass } from './pass.ts';

/** Takes in nested ops and the flow of values. As in mlir-opt, the order of commutative operands tells bodies apart. */
function hashBody(ir: Store, func: Op): number {
  const numbers = new Map<Value, number>();
  const define = (value: Value): void => void numbers.set(value, Math.imul(numbers.size + 1, 0x85ebca6b) >>> 7);
  const defineInside = (op: Op): void => {
    for (const region of ir.regions(op)) for (const block of ir.blocks(region)) ir.arguments(block).forEach(define);
  };
  let hash = 0;
  defineInside(func);
  const add = (op: Op): void => {
    hash = (Math.imul(hash, 0x01000193) + ir.signature(op) + ir.attributes(op).id) | 0;
    for (const operand of ir.operands(op)) hash = (Math.imul(hash, 31) + (numbers.get(operand) ?? 0)) | 0;
    ir.results(op).forEach(define);
    defineInside(op);
  };
  walk(ir, { region: ir.region(func) }, add, { order: 'pre' });
  return hash;
}

/** For each function, the first in its symbol table that differs from it only in name, if that is another. */
function findOriginals(ir: Store, root: Op): Map<Op, Op> {
  const originals = new Map<Op, Op>();
  const candidates = new Map<string, Op[]>();
  walk(ir, root, (op) => {
    if (!isFunction(ir, op) || isDeclaration(ir, op)) return;
    const properties = ir.properties(op).with(ir.context, 'sym_name', undefined);
    const key = [ir.parentOp(op), ir.definitionId(op), properties.id, ir.attributes(op).id, hashBody(ir, op)].join();
    const alike = candidates.getOrInsert(key, []);
    const original = alike.find((other) => areRegionsEquivalent(ir, ir.region(other), ir.region(op)));
    if (original) originals.set(op, original);
    else alike.push(op);
  });
  return originals;
}

export const duplicateFunctionElimination = definePass({
  name: 'duplicate-function-elimination',
  displayName: 'DuplicateFunctionEliminationPass',
  summary: 'Keep only the first of functions that differ in nothing but their names.',
  runsOn: 'module',
  run(root, _, { ir, context }) {
    const originals = findOriginals(ir, root);
    if (originals.size === 0) return;
    const uses = new SymbolUses(ir, root);
    const isNamedOutside = ir.parentOp(root) !== undefined && symbolName(ir, root) !== undefined;
    const renamings = new Map<Op, Map<Element, SymbolRefAttr>>();
    const duplicates: Op[] = [];
    for (const [duplicate, original] of originals) {
      if (isNamedOutside && !uses.areAllUsesKnown(duplicate)) continue;
      const changes = uses.usesOf(duplicate).map(({ user, reference }) => {
        const [first, ...nested] = [reference.root, ...reference.nested].with(-1, symbolName(ir, original)!);
        return { user, from: reference, to: SymbolRefAttr.get(context, first, nested) };
      });
      // In an opaque op either name may mean another symbol.
      const isClear = changes.every(
        ({ user, from, to }) =>
          uses.tables.lookUpFrom(user, from) === duplicate && uses.tables.lookUpFrom(user, to) === original,
      );
      if (!isClear) continue;
      for (const { user, from, to } of changes) renamings.getOrInsertComputed(user, () => new Map()).set(from, to);
      duplicates.push(duplicate);
    }
    for (const [user, names] of renamings) {
      new AttrTypeReplacer(context)
        .addReplacement(SymbolRefAttr, (reference) => ({ final: names.get(reference) ?? reference }))
        .replaceIn(ir, user, { attributes: true, types: true });
    }
    for (const duplicate of duplicates) if (!ir.isErased(duplicate)) ir.eraseOp(duplicate);
  },
});
