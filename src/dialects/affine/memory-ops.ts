// The ops that reach one place in a memref through a map.
import type { AffineMapAttr } from '../../ir/affine/map.ts';
import type { DictionaryAttr } from '../../ir/attributes.ts';
import { AffineMapProperty } from '../../ir/constraints/attributes.ts';
import { AnyMemRef, AnyType, Index, TYPE_KINDS, typeConstraint } from '../../ir/constraints/types.ts';
import type { Type } from '../../ir/element.ts';
import type { Value } from '../../ir/handles.ts';
import { reads, writes } from '../../ir/interfaces/effects.ts';
import { defineOp } from '../../ir/op-definition.ts';
import type { OpParser, OpPrinter } from '../../ir/op-syntax.ts';
import type { Complaint } from '../../ir/ops/hooks.ts';
import { type OpView, variadic } from '../../ir/ops/spec.ts';
import { elementTypeOrSelf, type MemRefType, VectorType } from '../../ir/shaped-types.ts';
import type { Verification } from '../../ir/verifier/verification.ts';
import { parsePrefetchHints, prefetchProperties, printPrefetchHints } from '../shared/prefetch.ts';
import { PossibleRoles, verifyInputs } from './roles.ts';
import { printSubscripted, Subscripted } from './syntax.ts';

interface Access {
  readonly memref: Value;
  readonly indices: Value[];
  readonly map: AffineMapAttr;
}

type AccessView = OpView & Access;

const place = { memref: AnyMemRef, indices: variadic(Index) };
const properties = { map: AffineMapProperty };

const VectorOfSomeRank = typeConstraint(
  'vector of any type values',
  (type) => type instanceof VectorType && type.shape.length > 0,
);

const memrefType = ({ ir, memref }: AccessView): MemRefType => ir.typeOf(memref) as MemRefType;

function verifySubscriptCount(access: AccessView): Complaint {
  const { map, indices } = access;
  if (map.results.length !== memrefType(access).shape.length) return 'affine map num results must equal memref rank';
  if (map.inputCount !== indices.length) return 'expects as many subscripts as affine map inputs';
}

function verifySubscripts(access: AccessView, verification: Verification): Complaint {
  const { ir, op, map } = access;
  return verifyInputs(access, verification, map, ir.operandCount(op) - map.inputCount);
}

function verifyVectorAccess(access: AccessView, vector: Value, verification: Verification): Complaint {
  const matches = elementTypeOrSelf(access.ir.typeOf(vector)) === memrefType(access).elementType;
  return (
    verifySubscriptCount(access) ??
    verifySubscripts(access, verification) ??
    (matches ? undefined : 'requires memref and vector types of the same elemental type')
  );
}

/** `{attributes} : memref<...>`, and for a vector access `, vector<...>`. */
function parseTail(parser: OpParser, isVector: boolean): { attributes: DictionaryAttr; type: Type; valueType: Type } {
  const attributes = parser.attrDict();
  parser.expect(':');
  const type = parser.typeOfKind(TYPE_KINDS.memref);
  if (!isVector) return { attributes, type, valueType: elementTypeOrSelf(type) };
  parser.expect(',');
  return { attributes, type, valueType: parser.typeOfKind(TYPE_KINDS.vector) };
}

function printTail(printer: OpPrinter, access: AccessView, omitted: readonly string[], vector?: Value): void {
  printer.attrDict(access.op, omitted);
  printer.text(' : ');
  printer.type(memrefType(access));
  if (!vector) return;
  printer.text(', ');
  printer.type(access.ir.typeOf(vector));
}

function loadHooks(isVector: boolean) {
  return {
    parse(parser: OpParser): Access & { result: Type; attributes: DictionaryAttr } {
      const source = new Subscripted(parser);
      const { attributes, type, valueType } = parseTail(parser, isVector);
      const { memref, indices, map } = source.resolve(type);
      return { memref, indices, map, result: valueType, attributes };
    },
    print(load: AccessView & { readonly result: Value }, printer: OpPrinter): void {
      printSubscripted(printer, load);
      printTail(printer, load, ['map'], isVector ? load.result : undefined);
    },
    effects: ({ memref }: Access) => [reads(memref)],
  };
}

function storeHooks(isVector: boolean) {
  return {
    parse(parser: OpParser): Access & { value: Value; attributes: DictionaryAttr } {
      const stored = parser.operand();
      parser.expect(',');
      const target = new Subscripted(parser);
      const { attributes, type, valueType } = parseTail(parser, isVector);
      const value = parser.resolve(stored, valueType);
      const { memref, indices, map } = target.resolve(type);
      return { value, memref, indices, map, attributes };
    },
    print(store: AccessView & { readonly value: Value }, printer: OpPrinter): void {
      printer.text(' ');
      printer.value(store.value);
      printer.text(',');
      printSubscripted(printer, store);
      printTail(printer, store, ['map'], isVector ? store.value : undefined);
    },
    effects: ({ memref }: Access) => [writes(memref)],
  };
}

export const Load = defineOp('affine.load', {
  summary: 'Reads the element of a memref that a map picks.',
  operands: place,
  results: { result: AnyType },
  properties,
  ...loadHooks(false),
  verifyTypes: (load) =>
    load.ir.typeOf(load.result) === memrefType(load).elementType
      ? verifySubscriptCount(load)
      : 'result type must match element type of memref',
  verify: verifySubscripts,
});

export const Store = defineOp('affine.store', {
  summary: 'Writes the element of a memref that a map picks.',
  operands: { value: AnyType, ...place },
  properties,
  ...storeHooks(false),
  verifyTypes: (store) =>
    store.ir.typeOf(store.value) === memrefType(store).elementType
      ? verifySubscriptCount(store)
      : 'value to store must have the same type as memref element type',
  verify: verifySubscripts,
});

export const VectorLoad = defineOp('affine.vector_load', {
  summary: 'Reads a vector from the place in a memref that a map picks.',
  operands: place,
  results: { result: VectorOfSomeRank },
  properties,
  ...loadHooks(true),
  verify: (load, verification) => verifyVectorAccess(load, load.result, verification),
});

export const VectorStore = defineOp('affine.vector_store', {
  summary: 'Writes a vector to the place in a memref that a map picks.',
  operands: { value: VectorOfSomeRank, ...place },
  properties,
  ...storeHooks(true),
  verify: (store, verification) => verifyVectorAccess(store, store.value, verification),
});

export const Prefetch = defineOp('affine.prefetch', {
  summary: 'Hints that the element of a memref that a map picks will soon be needed.',
  operands: place,
  properties: { ...properties, ...prefetchProperties },
  parse(parser) {
    const target = new Subscripted(parser);
    return parsePrefetchHints(parser, () => {
      const { attributes, type } = parseTail(parser, false);
      return { ...target.resolve(type), attributes };
    });
  },
  print(prefetch, printer) {
    printSubscripted(printer, prefetch);
    printPrefetchHints(printer, prefetch);
    printTail(printer, prefetch, ['map', ...Object.keys(prefetchProperties)]);
  },
  verify(prefetch, verification) {
    const { op, map, indices } = prefetch;
    if (map.results.length !== memrefType(prefetch).shape.length) {
      return 'affine.prefetch affine map num results must equal memref rank';
    }
    if (map.inputCount !== indices.length) return 'too few operands';
    const roles = verification.cache(PossibleRoles);
    if (!indices.every((index) => roles.isDimension(index, op))) {
      return 'index must be a valid dimension or symbol identifier';
    }
  },
});
