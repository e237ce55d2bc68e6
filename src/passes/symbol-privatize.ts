import { isSymbol, setSymbolVisibility, symbolName } from '../ir/symbols.ts';
import { definePass, option } from './pass.ts';

export const symbolPrivatize = definePass({
  name: 'symbol-privatize',
  summary: 'Make the symbols directly inside the op private.',
  options: { exclude: option.list('string', 'The names of the symbols to leave as they are.') },
  run(root, { exclude }, { ir }) {
    const excluded = new Set(exclude);
    for (const block of ir.regions(root).flatMap((region) => ir.blocks(region))) {
      for (const op of ir.ops(block)) {
        if (isSymbol(ir, op) && !excluded.has(symbolName(ir, op)!)) setSymbolVisibility(ir, op, 'private');
      }
    }
  },
});
