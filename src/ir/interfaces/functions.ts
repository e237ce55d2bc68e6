// Symbols with a function type and one region, whose arguments and results may carry attributes.
import { type DictionaryAttr, emptyDictionary } from '../attributes.ts';
import {
  DictionaryArrayProperty,
  StringProperty,
  SymbolNameProperty,
  typeProperty,
} from '../constraints/attributes.ts';
import { TYPE_KINDS } from '../constraints/types.ts';
import type { Op } from '../handles.ts';
import type { Complaint } from '../ops/hooks.ts';
import { optional } from '../ops/spec.ts';
import type { Store } from '../store/store.ts';
import type { Trait } from '../traits.ts';
import { FunctionType } from '../types.ts';

const FunctionTypeProperty = typeProperty<FunctionType>('type attribute of function type', TYPE_KINDS.function);

/** The properties that every `FunctionLike` op has. */
export const functionProperties = {
  sym_name: SymbolNameProperty,
  function_type: FunctionTypeProperty,
  sym_visibility: optional(StringProperty),
  arg_attrs: optional(DictionaryArrayProperty),
  res_attrs: optional(DictionaryArrayProperty),
};

export type SignatureSide = 'argument' | 'result';

const ATTRIBUTE_PROPERTIES = { argument: 'arg_attrs', result: 'res_attrs' } as const;

export function isFunction(ir: Store, op: Op): boolean {
  return ir.definition(op).has(FunctionLike);
}

export function functionType(ir: Store, op: Op): FunctionType {
  return FunctionTypeProperty.decode(ir.property(op, 'function_type')!);
}

/** The attributes of each argument or result of a function or a call. Absent where none has any. */
export function signatureAttributes(ir: Store, op: Op, side: SignatureSide): readonly DictionaryAttr[] | undefined {
  const array = ir.property(op, ATTRIBUTE_PROPERTIES[side]);
  return array && DictionaryArrayProperty.decode(array);
}

/** The list as the op holds it: absent where it says nothing. */
export function unlessAllEmpty(lists: readonly DictionaryAttr[] | undefined): readonly DictionaryAttr[] | undefined {
  return lists?.some((attributes) => attributes !== emptyDictionary) ? lists : undefined;
}

export function setSignatureAttributes(
  ir: Store,
  op: Op,
  side: SignatureSide,
  lists: readonly DictionaryAttr[] | undefined,
): void {
  const kept = unlessAllEmpty(lists);
  ir.setProperty(op, ATTRIBUTE_PROPERTIES[side], kept && DictionaryArrayProperty.encode(ir.context, kept));
}

function eraseFromSignature(ir: Store, op: Op, side: SignatureSide, shouldErase: (index: number) => boolean): void {
  const isKept = (_: unknown, index: number): boolean => !shouldErase(index);
  const { inputs, results } = functionType(ir, op);
  const type =
    side === 'argument'
      ? FunctionType.get(ir.context, inputs.filter(isKept), results)
      : FunctionType.get(ir.context, inputs, results.filter(isKept));
  ir.setProperty(op, 'function_type', FunctionTypeProperty.encode(ir.context, type));
  setSignatureAttributes(ir, op, side, signatureAttributes(ir, op, side)?.filter(isKept));
}

/** Takes arguments out of the type, the attributes and the entry block. Their uses and the calls are the caller's job. */
export function eraseFunctionArguments(ir: Store, op: Op, shouldErase: (index: number) => boolean): void {
  eraseFromSignature(ir, op, 'argument', shouldErase);
  const entry = ir.firstBlock(ir.region(op));
  if (entry) ir.eraseArguments(entry, (_, index) => shouldErase(index));
}

/** Takes results out of the type and the attributes. The returns and the calls are the caller's job. */
export function eraseFunctionResults(ir: Store, op: Op, shouldErase: (index: number) => boolean): void {
  eraseFromSignature(ir, op, 'result', shouldErase);
}

function verifyAttributes(ir: Store, op: Op, side: SignatureSide, count: number): Complaint {
  const lists = signatureAttributes(ir, op, side);
  if (!lists) return;
  if (lists.length !== count) {
    const rule = `expects ${side} attribute array to have the same number of elements as the number of function ${side}s`;
    return `${rule}, got ${lists.length}, but expected ${count}`;
  }
  if (lists.some(({ names }) => names.some((name) => !name.includes('.')))) {
    return `${side}s may only have dialect attributes`;
  }
}

function verifyEntryBlock(ir: Store, op: Op, { inputs }: FunctionType): Complaint {
  const entry = ir.firstBlock(ir.region(op));
  if (!entry) return;
  if (ir.argumentCount(entry) !== inputs.length) {
    return `entry block must have ${inputs.length} arguments to match function signature`;
  }
  for (let i = 0; i < inputs.length; i++) {
    const type = ir.typeOf(ir.argument(entry, i));
    if (type === inputs[i]) continue;
    const rule = 'must match the type of the corresponding argument in function signature';
    return `type of entry block argument #${i}('${type}') ${rule}('${inputs[i]}')`;
  }
}

/** It has `functionProperties`, and a region that is empty or starts with the function's arguments. */
export const FunctionLike: Trait = {
  name: 'FunctionLike',
  verifiesByShape: true,
  verifyTypes(ir, op) {
    const { inputs, results } = functionType(ir, op);
    return verifyAttributes(ir, op, 'argument', inputs.length) ?? verifyAttributes(ir, op, 'result', results.length);
  },
  verify: (ir, op) => verifyEntryBlock(ir, op, functionType(ir, op)),
};
