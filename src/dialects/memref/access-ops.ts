// Ops that read and write the elements of a memref.
import { BoolProperty } from '../../ir/constraints/attributes.ts';
import { AnyFloat, AnyMemRef, AnySignlessInteger, AnyType, anyOf, Index } from '../../ir/constraints/types.ts';
import { isUnmodelled } from '../../ir/dialect.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { ownEffects, Pure, reads, writes } from '../../ir/interfaces/effects.ts';
import { ReturnLike } from '../../ir/interfaces/region-branches.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { errorAt } from '../../ir/op-errors.ts';
import type { OpPrinter } from '../../ir/op-syntax.ts';
import { AnyRegion, type OpView, optional, variadic } from '../../ir/ops/spec.ts';
import { type BaseMemRefType, elementTypeOrSelf } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { hasParent, singleBlockEndingIn } from '../../ir/traits.ts';
import { allTypesMatch, haveCompatibleShapes, typeFollows } from '../../ir/type-traits.ts';
import { FloatType, indexType } from '../../ir/types.ts';
import { walk } from '../../ir/walk.ts';
import { AtomicRMWKind } from '../arith/attributes.ts';
import { parsePrefetchHints, prefetchProperties, printPrefetchHints } from '../shared/prefetch.ts';
import { shapeOf } from '../shared/shapes.ts';
import { Alignment, AnyRankedOrUnrankedMemRef, memrefWhere } from './types.ts';

interface Access extends OpView {
  readonly memref: Value;
  readonly indices: Value[];
}

function hasAllIndices({ ir, memref, indices }: Access): boolean {
  return indices.length === shapeOf(ir, memref).length;
}

/** `%memref[%indices]` */
export function printAccess(printer: OpPrinter, memref: Value, indices: readonly Value[]): void {
  printer.value(memref);
  printer.text('[');
  printer.values(indices);
  printer.text(']');
}

const ACCESS_HINTS = { nontemporal: optional(BoolProperty, false), alignment: Alignment };

export const Load = defineOp('memref.load', {
  summary: 'Reads one element.',
  operands: { memref: AnyMemRef, indices: variadic(Index) },
  results: { result: AnyType },
  properties: ACCESS_HINTS,
  traits: [typeFollows("result type matches element type of 'memref'", 'memref', 'result', elementTypeOrSelf)],
  format: '$memref `[` $indices `]` attr-dict `:` type($memref)',
  effects: ({ memref }) => [reads(memref)],
  verifyTypes(op) {
    if (hasAllIndices(op)) return;
    const rank = shapeOf(op.ir, op.memref).length;
    return `incorrect number of indices for load, expected ${rank} but got ${op.indices.length}`;
  },
});

const Write = defineOp('memref.store', {
  summary: 'Writes one element.',
  operands: { value: AnyType, memref: AnyMemRef, indices: variadic(Index) },
  properties: ACCESS_HINTS,
  traits: [typeFollows("type of 'value' matches element type of 'memref'", 'memref', 'value', elementTypeOrSelf)],
  format: '$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)',
  effects: ({ memref }) => [writes(memref)],
  verifyTypes: (op) => (hasAllIndices(op) ? undefined : 'store index operand count not equal to memref rank'),
});

// In this file `Store` is the IR's.
export { Write as Store };

export const Copy = defineOp('memref.copy', {
  summary: 'Copies all elements into another memref of the same shape.',
  operands: { source: AnyRankedOrUnrankedMemRef, target: AnyRankedOrUnrankedMemRef },
  format: '$source `,` $target attr-dict `:` type($source) `to` type($target)',
  effects: ({ source, target }) => [reads(source), writes(target)],
  verifyTypes({ ir, op }) {
    const types = ir.operandTypes(op) as BaseMemRefType[];
    if (types[0].elementType !== types[1].elementType) return 'requires the same element type for all operands';
    if (!haveCompatibleShapes(types)) return 'requires the same shape for all operands';
  },
});

export const Prefetch = defineOp('memref.prefetch', {
  summary: 'Hints that an element is about to be used.',
  operands: { memref: AnyMemRef, indices: variadic(Index) },
  properties: prefetchProperties,
  effects: ({ memref }) => [writes(memref)],
  verifyTypes: (op) => (hasAllIndices(op) ? undefined : 'too few indices'),
  parse(parser) {
    const [memref, indices] = [parser.operand(), parser.operands('[]')];
    return parsePrefetchHints(parser, () => {
      const attributes = parser.attrDict();
      parser.expect(':');
      const type = parser.typeOfKind(AnyMemRef.kind);
      return { memref: parser.resolve(memref, type), indices: parser.resolveAll(indices, indexType), attributes };
    });
  },
  print(prefetch, printer) {
    const { ir, op, memref, indices } = prefetch;
    printer.text(' ');
    printAccess(printer, memref, indices);
    printPrefetchHints(printer, prefetch);
    printer.attrDict(op, Object.keys(prefetchProperties));
    printer.text(' : ');
    printer.type(ir.typeOf(memref));
  },
});

const AtomicValue = anyOf([AnySignlessInteger, AnyFloat]);
const AtomicMemRef = memrefWhere(`memref of ${AtomicValue.summary} values`, ({ elementType }) =>
  AtomicValue.accepts(elementType),
);

const FLOAT_KINDS = ['addf', 'maximumf', 'minimumf', 'mulf'];
const INTEGER_KINDS = ['addi', 'andi', 'maxs', 'maxu', 'mins', 'minu', 'muli', 'ori', 'xori'];

export const AtomicRMW = defineOp('memref.atomic_rmw', {
  summary: 'Combines an element with a value in one indivisible step, and gives the element as it was.',
  operands: { value: AtomicValue, memref: AtomicMemRef, indices: variadic(Index) },
  results: { result: AtomicValue },
  properties: { kind: AtomicRMWKind },
  traits: [
    allTypesMatch('value', 'result'),
    typeFollows('value type matches element type of memref', 'memref', 'value', elementTypeOrSelf),
  ],
  format:
    '$kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` type($memref) `)` `->` type($result)',
  effects: ({ memref }) => [reads(memref), writes(memref)],
  verifyTypes(op) {
    if (!hasAllIndices(op)) return 'expects the number of subscripts to be equal to memref rank';
    const isFloat = op.ir.typeOf(op.value) instanceof FloatType;
    if (!(isFloat ? INTEGER_KINDS : FLOAT_KINDS).includes(op.kind)) return;
    return `with kind '${op.kind}' expects ${isFloat ? 'an integer' : 'a floating-point'} type`;
  },
});

export const AtomicYield = defineOp('memref.atomic_yield', {
  summary: 'Gives the new value of the element in an atomic update.',
  operands: { result: AnyType },
  traits: [hasParent('memref.generic_atomic_rmw'), Pure, ReturnLike],
  format: '$result attr-dict `:` type($result)',
  verify({ ir, op, result }) {
    const [given, wanted] = [ir.typeOf(result), ir.resultType(ir.parentOp(op)!)];
    if (given !== wanted) return `types mismatch between yield op: '${given}' and its parent: '${wanted}'`;
  },
});

function isKnownToHaveEffects(ir: Store, op: Op): boolean {
  return !isUnmodelled(ir.definition(op)) && ownEffects(ir, op)?.length !== 0;
}

export const GenericAtomicRMW = defineOp('memref.generic_atomic_rmw', {
  summary: 'Replaces an element with what its body makes of it, in one indivisible step.',
  operands: { memref: AtomicMemRef, indices: variadic(Index) },
  results: { result: AtomicValue },
  regions: { atomic_body: AnyRegion },
  traits: [
    singleBlockEndingIn(() => AtomicYield),
    typeFollows('result type matches element type of memref', 'memref', 'result', elementTypeOrSelf),
  ],
  effects: ({ memref }) => [reads(memref), writes(memref)],
  verify({ ir, result, atomic_body: region }) {
    const body = ir.firstBlock(region);
    if (!body || ir.argumentCount(body) !== 1) return 'expected single number of entry block arguments';
    if (ir.typeOf(ir.argument(body, 0)) !== ir.typeOf(result)) {
      return 'expected block argument of the same type result type';
    }
  },
  verifyRegions({ ir, atomic_body: region }) {
    walk(ir, { region }, (op) => {
      if (!isKnownToHaveEffects(ir, op)) return;
      throw errorAt(ir, op, "body of 'memref.generic_atomic_rmw' should contain only operations with no side effects");
    });
  },
  parse(parser) {
    const [memref, indices] = [parser.operand(), parser.operands('[]')];
    parser.expect(':');
    const type = parser.type();
    return {
      memref: parser.resolve(memref, type),
      indices: parser.resolveAll(indices, indexType),
      atomic_body: parser.region(),
      attributes: parser.attrDict(),
    };
  },
  print({ ir, op, memref, indices, atomic_body }, printer) {
    printer.text(' ');
    printAccess(printer, memref, indices);
    printer.text(' : ');
    printer.type(ir.typeOf(memref));
    printer.text(' ');
    printer.region(atomic_body);
    printer.attrDict(op);
  },
});
