// tsmlir-opt examples/scale.mlir --load-pass-plugin=examples/strength-reduce.ts --strength-reduce
import { applyPatternsGreedily, arith, buildInteger, constantInt, definePass, pattern } from 'tsmlir';

/** x * 2^n  =>  x << n */
const multiplyToShift = pattern(arith.MulI, ({ ir, op, lhs, rhs }, rewriter) => {
  const factor = constantInt(ir, rhs);
  if (factor === undefined || factor < 2n || (factor & (factor - 1n)) !== 0n) return false;
  const shift = buildInteger(rewriter, ir.typeOf(lhs), BigInt(factor.toString(2).length - 1));
  return rewriter.replace(op, rewriter.create(arith.ShLI, { lhs, rhs: shift }));
});

export default definePass({
  name: 'strength-reduce',
  summary: 'Turn multiplications by a power of two into shifts.',
  run(root, _options, { ir }) {
    applyPatternsGreedily(ir, root, [multiplyToShift]);
  },
});
