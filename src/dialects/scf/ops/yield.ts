import { AnyType } from '../../../ir/constraints/types.ts';
import { Pure } from '../../../ir/interfaces/effects.ts';
import { ReturnLike } from '../../../ir/interfaces/region-branches.ts';
import { defineOp } from '../../../ir/op-definition.ts';
import { variadic } from '../../../ir/ops/spec.ts';
import { hasParent, singleBlockEndingIn } from '../../../ir/traits.ts';

export const Yield = defineOp('scf.yield', {
  summary: 'Leaves a region with values for the next one, or for the results of its op.',
  operands: { results: variadic(AnyType) },
  traits: [hasParent('scf.execute_region', 'scf.for', 'scf.if', 'scf.index_switch', 'scf.while'), Pure, ReturnLike],
  format: 'attr-dict ($results^ `:` type($results))?',
});

export const EndsInYield = singleBlockEndingIn(() => Yield);
