// Folds of elementwise ops, by the number and kind of their operands.
import type { Attribute, Type } from '../../../ir/element.ts';
import type { Value } from '../../../ir/handles.ts';
import type { FloatFormat } from '../../../ir/numbers/float-format.ts';
import type { OpDefinition } from '../../../ir/op-definition.ts';
import type { OpView } from '../../../ir/ops/spec.ts';
import type { Store } from '../../../ir/store/store.ts';
import { type Fold, type FoldResult, fold } from '../../../rewrite/fold.ts';
import { formatOf, widthOf } from '../constraints.ts';
import { mapConstant, zipConstants } from '../elementwise.ts';
import type { IntegerOperation } from '../integer-operations.ts';

export type Binary = OpView & { readonly lhs: Value; readonly rhs: Value };

/** What the op equals although not all of its operands are known. It is tried first, and gets a known `rhs`. */
export type Identities<V = Binary> = (op: V, rhs: Attribute | undefined) => FoldResult;

function binaryFold<V extends Binary, Detail>(
  root: OpDefinition<V>,
  compute: (lhs: bigint, rhs: bigint, detail: Detail) => bigint | undefined,
  detailOf: (operandType: Type) => Detail,
  identities?: Identities<V>,
): Fold {
  return fold(root, (view, known) => {
    const { ir, op } = view;
    const rhs = known.constant(ir.operand(op, 1));
    const same = identities?.(view, rhs);
    if (same !== undefined) return same;
    const lhs = known.constant(ir.operand(op, 0));
    if (lhs === undefined && rhs === undefined) return undefined;
    return zipConstants(ir.context, ir.resultType(op), lhs, rhs, compute, detailOf(ir.operandType(op, 0)));
  });
}

export function integerFold<V extends Binary>(
  root: OpDefinition<V>,
  compute: IntegerOperation,
  identities?: Identities<V>,
): Fold {
  return binaryFold(root, compute, widthOf, identities);
}

export function floatFold<V extends Binary>(
  root: OpDefinition<V>,
  compute: (format: FloatFormat, lhs: bigint, rhs: bigint) => bigint | undefined,
  identities?: Identities<V>,
): Fold {
  return binaryFold(root, (lhs, rhs, format) => compute(format, lhs, rhs), formatOf, identities);
}

/** `compute` gets the types of the operand and of the result. */
export function unaryFold<V extends OpView>(
  root: OpDefinition<V>,
  compute: (value: bigint, from: Type, to: Type) => bigint | undefined,
  identities?: (op: V) => FoldResult,
): Fold {
  return fold(root, (view, known) => {
    const { ir, op } = view;
    const same = identities?.(view);
    if (same !== undefined) return same;
    const operand = known.constant(ir.operand(op, 0));
    if (operand === undefined) return undefined;
    const [from, to] = [ir.operandType(op, 0), ir.resultType(op)];
    return mapConstant(ir.context, to, operand, (value) => compute(value, from, to));
  });
}

/** The operand of the op that defines `value`, if that is a `kind`. */
export function sourceThrough(ir: Store, value: Value, kind: OpDefinition): Value | undefined {
  const producer = ir.definingOp(value);
  return kind.is(ir, producer) ? ir.operand(producer!, 0) : undefined;
}
