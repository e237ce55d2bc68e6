import { SymbolUses } from '../analysis/symbol-uses.ts';
import { isWithin } from '../ir/ancestry.ts';
import type { Op } from '../ir/handles.ts';
import { opError } from '../ir/op-errors.ts';
import type { Store } from '../ir/store/store.ts';
import { isSymbol, SymbolTable, symbolVisibility } from '../ir/symbols.ts';
import { type WalkResult, walk } from '../ir/walk.ts';
import { definePass } from './pass.ts';

/** Whether `op` is a symbol that may go if nothing inside `root` names it. */
function isDiscardable(ir: Store, op: Op, root: Op): boolean {
  if (op === root || !isSymbol(ir, op) || !ir.definition(ir.parentOp(op)!).has(SymbolTable)) return false;
  if (symbolVisibility(ir, op) === 'public') return false;
  for (let at = op; ; at = ir.parentOp(at)!) {
    if (!ir.parentOp(at) || !isSymbol(ir, at) || symbolVisibility(ir, at) === 'private') return true;
    if (at === root) return false;
  }
}

function findDeadSymbols(ir: Store, root: Op, uses: SymbolUses): Op[] {
  const live = new Set([root]);
  const candidates: Op[] = [];
  for (const start of live) {
    const markUses = (op: Op): WalkResult => {
      if (op !== start && isDiscardable(ir, op, root)) {
        candidates.push(op);
        return 'skip';
      }
      for (const { symbol } of uses.usesBy(op))
        if (isWithin(ir, symbol, root) && isDiscardable(ir, symbol, root)) live.add(symbol);
    };
    walk(ir, start, markUses, { order: 'pre' });
  }
  return candidates.filter((symbol) => !live.has(symbol));
}

export const symbolDce = definePass({
  name: 'symbol-dce',
  displayName: 'SymbolDCE',
  summary: 'Erase the symbols that are not public and that nothing live names.',
  statistics: { "num-dce'd": "Number of symbols DCE'd" },
  run(root, _options, pass) {
    const { ir } = pass;
    if (!ir.definition(root).has(SymbolTable)) {
      throw opError(ir, root, ' was scheduled to run under SymbolDCE, but does not define a symbol table');
    }
    const dead = findDeadSymbols(ir, root, pass.analysis(SymbolUses));
    for (const symbol of dead) if (!ir.isErased(symbol)) ir.eraseOp(symbol);
    pass.count("num-dce'd", dead.length);
  },
});
