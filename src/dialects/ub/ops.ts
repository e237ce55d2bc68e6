import { attrConstraint } from '../../ir/constraints/attributes.ts';
import { AnyType } from '../../ir/constraints/types.ts';
import type { Attribute } from '../../ir/element.ts';
import { Pure } from '../../ir/interfaces/effects.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { withDefault } from '../../ir/ops/spec.ts';
import { ConstantLike, Terminator } from '../../ir/traits.ts';
import { poisonAttr } from './poison.ts';

const PoisonProperty = attrConstraint<Attribute>('PoisonAttrInterface instance', (value) => value === poisonAttr);

export const Poison = defineOp('ub.poison', {
  summary: 'A value that spoils whatever depends on it.',
  results: { result: AnyType },
  properties: { value: withDefault(PoisonProperty, poisonAttr) },
  traits: [ConstantLike, Pure],
  format: 'attr-dict (`<` $value^ `>`)? `:` type($result)',
});

export const Unreachable = defineOp('ub.unreachable', {
  summary: 'Ends a block that control never gets to the end of.',
  traits: [Terminator],
  inlining: { neverReturns: true },
  format: 'attr-dict',
});
