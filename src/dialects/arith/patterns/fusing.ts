import { fuseLocations } from '../../../ir/builder.ts';
import type { Value } from '../../../ir/handles.ts';
import type { Rewriter } from '../../../rewrite/rewriter.ts';

/**
 * Makes new ops carry, beside the root's location, those of the ops that define `values`.
 * Where a matched inner op has a constant operand, mlir-opt takes the constant's location in place of that op's.
 */
export function fusing(rewriter: Rewriter, ...values: Value[]): Rewriter {
  const { ir } = rewriter;
  rewriter.location = fuseLocations(ir, [rewriter.location, ...values.map((value) => ir.valueLocation(value))]);
  return rewriter;
}
