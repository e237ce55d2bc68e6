// Fixed-point numbers: a dialect with a type, an attribute, a fold and a lowering to arith.
// tsmlir-opt examples/fixed-point.mlir --load-dialect-plugin=examples/fixed-point.ts --lower-fixed
import * as mlir from 'tsmlir';
import { arith, buildInteger, defineOp, I32, i32, i64, Pure, pattern } from 'tsmlir';

/** `!fixed.q<8>` is a 32-bit number with 8 bits after the point. */
export const Q = mlir.defineType('fixed.q', {
  summary: 'fixed-point number',
  parameters: { fraction: mlir.parameter.integer },
  verify: ({ fraction }) => (fraction < 0n || fraction > 31n ? 'expected 0 to 31 fraction bits' : undefined),
});

export const Rounding = mlir.defineEnum('fixed.rounding', ['down', 'nearest']);

export const FromBits = defineOp('fixed.from_bits', {
  summary: 'Takes an integer as the bits of a fixed-point number.',
  operands: { bits: I32 },
  results: { number: Q },
  traits: [Pure],
  format: '$bits attr-dict `:` type($number)',
});

export const ToBits = defineOp('fixed.to_bits', {
  summary: 'The bits of a fixed-point number.',
  operands: { number: Q },
  results: { bits: I32 },
  traits: [Pure],
  format: '$number attr-dict `:` type($number)',
});

export const Mul = defineOp('fixed.mul', {
  summary: 'Wrapping multiplication.',
  operands: { lhs: Q, rhs: Q },
  results: { product: Q },
  properties: { rounding: Rounding },
  traits: [Pure, mlir.Commutative, mlir.SameOperandsAndResultType],
  format: '$rounding $lhs `,` $rhs attr-dict `:` type($product)',
});

export const fixed = mlir.defineDialect({
  name: 'fixed',
  types: [Q],
  attributes: [Rounding],
  ops: [FromBits, ToBits, Mul],
  // to_bits(from_bits(x))  =>  x
  folds: [mlir.fold(ToBits, ({ ir, number }) => FromBits.defining(ir, number)?.bits)],
});

/** a * b  =>  (a * b + half) >> fraction, in 64 bits */
const lowerMul = pattern(Mul, ({ ir, op, lhs, rhs, product, rounding }, rewriter) => {
  const { fraction } = ir.typeOf(product) as InstanceType<typeof Q>;
  const widen = (value: mlir.Value) => rewriter.value(arith.ExtSI, { in: value, out: i64 });
  let wide = rewriter.value(arith.MulI, { lhs: widen(lhs), rhs: widen(rhs) });
  if (rounding === 'nearest') {
    wide = rewriter.value(arith.AddI, { lhs: wide, rhs: buildInteger(rewriter, i64, (1n << fraction) / 2n) });
  }
  wide = rewriter.value(arith.ShRSI, { lhs: wide, rhs: buildInteger(rewriter, i64, fraction) });
  return rewriter.replace(op, rewriter.create(arith.TruncI, { in: wide, out: i32 }));
});

export const lowerFixed = mlir.definePass({
  name: 'lower-fixed',
  summary: 'Turn fixed-point numbers into integers.',
  run(root, _options, { ir, context }) {
    mlir.applyPatternsOnce(ir, root, [
      lowerMul,
      pattern(FromBits, ({ op, bits }, rewriter) => rewriter.replace(op, bits)),
      pattern(ToBits, ({ op, number }, rewriter) => rewriter.replace(op, number)),
    ]);
    // The type is still in signatures, on block arguments and on the results of other ops.
    const replacer = new mlir.AttrTypeReplacer(context).addReplacement(Q, () => i32);
    replacer.replaceInTree(ir, root, { attributes: true, types: true });
  },
});
