// Lists the loops of each function, with how often they run.
// node examples/loop-report.mjs examples/loops.mlir
import { readFileSync } from 'node:fs';
import { asLoop, findAll, func, isMemoryEffectFree, MlirError, parse, symbolName, tripCount, walk } from 'tsmlir';

const file = process.argv[2];
try {
  const module = parse(readFileSync(file), { file });
  const { ir } = module;
  const describe = (op) => {
    if (!asLoop(ir, op)) return;
    const effects = isMemoryEffectFree(ir, op) ? 'no memory effects' : 'may touch memory';
    console.log(`  line ${module.placeOf(op).line}: ${ir.name(op)}, ${tripCount(ir, op) ?? '?'} trips, ${effects}`);
  };
  for (const { op } of findAll(ir, module.root, func.Func)) {
    console.log(`@${symbolName(ir, op)}`);
    walk(ir, op, describe, { order: 'pre' });
  }
} catch (error) {
  if (!(error instanceof MlirError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
