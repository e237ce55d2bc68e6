import { FloatAttr, IntegerAttr, StringAttr } from '../../../ir/attributes.ts';
import { attrConstraint } from '../../../ir/constraints/attributes.ts';
import { AnyType } from '../../../ir/constraints/types.ts';
import { isUpstreamDialect } from '../../../ir/dialect.ts';
import type { Attribute } from '../../../ir/element.ts';
import { DenseAttr, ElementsAttr } from '../../../ir/elements/dense.ts';
import { Pure } from '../../../ir/interfaces/effects.ts';
import { defineOp } from '../../../ir/op-definition.ts';
import { OpaqueAttr } from '../../../ir/opaque-elements.ts';
import { ShapedType, VectorType } from '../../../ir/shaped-types.ts';
import { ConstantLike } from '../../../ir/traits.ts';
import { IntegerType, i1, indexType, noneType } from '../../../ir/types.ts';

/** Strings and opaque attributes with no type written have the type `none`. */
const TypedAttr = attrConstraint<Attribute>(
  'TypedAttr instance',
  (attribute) => attribute.type !== undefined || attribute instanceof StringAttr || attribute instanceof OpaqueAttr,
);

function mayBeElements(value: Attribute): boolean {
  if (value instanceof OpaqueAttr) return isUpstreamDialect(value.dialect) && value.type instanceof ShapedType;
  return value instanceof ElementsAttr;
}

export const Constant = defineOp('arith.constant', {
  summary: 'An integer, a float, or a vector or tensor of them.',
  results: { result: AnyType },
  properties: { value: TypedAttr },
  traits: [ConstantLike, Pure, { name: 'TypeOfValue', typeRules: () => [{ from: 'value', to: 'result' }] }],
  format: 'attr-dict $value',
  inferResultTypes: (_, properties) => [properties.get('value')?.type ?? noneType],
  verifyTypes({ ir, op, value }) {
    const type = ir.resultType(op);
    if ((value.type ?? noneType) !== type) return 'failed to verify that all of {value, result} have same type';
    if (type instanceof IntegerType && type.signedness !== 'signless') return 'integer return type must be signless';
    if (!(value instanceof IntegerAttr || value instanceof FloatAttr || mayBeElements(value))) {
      return 'value must be an integer, float, or elements attribute';
    }
    if (type instanceof VectorType && type.isScalable() && !(value instanceof DenseAttr && value.isSplat)) {
      // The misspelling is mlir-opt's.
      return "intializing scalable vectors with elements attribute is not supported unless it's a vector splat";
    }
  },
  resultNames({ value }) {
    if (!(value instanceof IntegerAttr)) return 'cst';
    if (value.type === i1) return value.value === 0n ? 'false' : 'true';
    return value.type === indexType ? `c${value.value}` : `c${value.value}_${value.type}`;
  },
});
