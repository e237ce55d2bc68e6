// Traits that relate the types of an op's operands and results.
import type { Type } from './element.ts';
import type { Op } from './handles.ts';
import { opError, quoteAll } from './op-errors.ts';
import type { Group } from './ops/layout.ts';
import { slotReader } from './ops/view.ts';
import { DYNAMIC, elementTypeOrSelf, RankedTensorType, ShapedType, TensorType, VectorType } from './shaped-types.ts';
import type { Store } from './store/store.ts';
import type { Trait, TypeRule } from './traits.ts';

/** The types of the operand group, result group or typed property `name`. */
function typesNamed(ir: Store, op: Op, name: string): readonly (Type | undefined)[] {
  const { layout } = ir.definition(op);
  const slot = layout.typeSlot(name);
  return slot < 0 ? [ir.property(op, name)?.type] : ir.typesOf(slotReader(layout, slot)(ir, op));
}

function allTypes(ir: Store, op: Op): Type[] {
  return ir.operandTypes(op).concat(ir.resultTypes(op));
}

function allEqual(names: readonly string[]): TypeRule[] {
  return names.flatMap((from) => names.filter((to) => to !== from).map((to) => ({ from, to })));
}

const namesOf = (groups: readonly Group<unknown>[]): string[] => groups.map(({ name }) => name);

/** Whether the types could all have one shape when the program runs. Types with no shape only go with each other. */
export function haveCompatibleShapes(types: readonly Type[]): boolean {
  const shaped = types.filter((type) => type instanceof ShapedType);
  if (shaped.length !== types.length) return shaped.length === 0;
  const isScalable = (type: Type): boolean => type instanceof VectorType && type.isScalable();
  if (types.some(isScalable) && !types.every(isScalable)) return false;
  const shapes = shaped.flatMap(({ shape }) => (shape ? [shape] : []));
  if (shapes.some((shape) => shape.length !== shapes[0].length)) return false;
  return (shapes[0] ?? []).every((_, dim) => new Set(shapes.map((shape) => shape[dim])).add(DYNAMIC).size <= 2);
}

export const SameTypeOperands: Trait = {
  name: 'SameTypeOperands',
  typeRules: (layout) => allEqual(namesOf(layout.operands.all)),
  verifyTypes: (ir, op) =>
    new Set(ir.operandTypes(op)).size > 1 ? 'requires all operands to have the same type' : undefined,
};

/** As in MLIR, shapes need only be compatible. */
export const SameOperandsAndResultType: Trait = {
  name: 'SameOperandsAndResultType',
  typeRules: (layout) => allEqual(namesOf(layout.typeSlots)),
  verifyTypes(ir, op) {
    const result = ir.resultType(op);
    const encodingOf = (type: Type): unknown => (type instanceof RankedTensorType ? type.encoding : undefined);
    for (const type of allTypes(ir, op)) {
      if (type === result) continue;
      if (elementTypeOrSelf(type) !== elementTypeOrSelf(result) || !haveCompatibleShapes([type, result])) {
        return 'requires the same type for all operands and results';
      }
      if (encodingOf(type) !== encodingOf(result)) return 'requires the same encoding for all operands and results';
    }
  },
};

export const SameOperandsAndResultShape: Trait = {
  name: 'SameOperandsAndResultShape',
  verifyTypes: (ir, op) =>
    haveCompatibleShapes(allTypes(ir, op)) ? undefined : 'requires the same shape for all operands and results',
};

/** On vectors and tensors, the op works on each element alone. */
export const Elementwise: Trait = {
  name: 'Elementwise',
  verifyTypes(ir, op) {
    const isContainer = (type: Type): boolean => type instanceof VectorType || type instanceof TensorType;
    const operands = ir.operandTypes(op).filter(isContainer);
    const results = ir.resultTypes(op).filter(isContainer);
    if (operands.length === 0) {
      return results.length > 0 ? 'if a result is non-scalar, then at least one operand must be non-scalar' : undefined;
    }
    if (results.length === 0) return 'if an operand is non-scalar, then there must be at least one non-scalar result';
    if (results.length < ir.resultCount(op)) return 'if an operand is non-scalar, then all results must be non-scalar';
    const types = operands.concat(results);
    if (types.some((type) => type.constructor !== types[0].constructor) || !haveCompatibleShapes(types)) {
      return 'all non-scalar operands/results must have the same shape and base type';
    }
  },
};

/** `names` are operand groups, result groups or typed properties. */
export function allTypesMatch(...names: string[]): Trait {
  return {
    name: 'AllTypesMatch',
    isConstraint: true,
    typeRules: () => allEqual(names),
    verifyTypes: (ir, op) =>
      new Set(names.flatMap((name) => typesNamed(ir, op, name))).size > 1
        ? `failed to verify that all of {${names.join(', ')}} have same type`
        : undefined,
  };
}

/** The types of `to` are what `derive` makes of the type of `from`. `claim` ends "failed to verify that ...". */
export function typeFollows(claim: string, from: string, to: string, derive: NonNullable<TypeRule['derive']>): Trait {
  return {
    name: 'TypesMatchWith',
    isConstraint: true,
    typeRules: () => [{ from, to, derive }],
    verifyTypes(ir, op) {
      const [source] = typesNamed(ir, op, from);
      if (!source) return;
      const actual = typesNamed(ir, op, to);
      const derived = derive(source, ir.context);
      const wanted = Array.isArray(derived) ? derived : actual.map(() => derived);
      const holds = wanted.length === actual.length && actual.every((type, i) => type === wanted[i]);
      return holds ? undefined : `failed to verify that ${claim}`;
    },
  };
}

/** Throws mlir-opt's two errors unless the op's results have the types `inferred`. */
export function verifyInferredTypes(ir: Store, op: Op, inferred: readonly Type[]): undefined {
  const actual = ir.resultTypes(op);
  if (inferred.length === actual.length && inferred.every((type, i) => type === actual[i])) return;
  const types = `${quoteAll(inferred)} are incompatible with return type(s) of operation ${quoteAll(actual)}`;
  const error = opError(ir, op, `inferred type(s) ${types}`);
  error.diagnostics.push(opError(ir, op, 'failed to infer returned types').diagnostic);
  throw error;
}
