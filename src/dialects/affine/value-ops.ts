// The ops that compute indices.
import { AffineMapAttr } from '../../ir/affine/map.ts';
import { falseAttr, trueAttr, unitAttr } from '../../ir/attributes.ts';
import { AffineMapProperty, type AttrConstraint, I64ArrayProperty } from '../../ir/constraints/attributes.ts';
import { Index } from '../../ir/constraints/types.ts';
import type { Value } from '../../ir/handles.ts';
import { Pure } from '../../ir/interfaces/effects.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { errorAt } from '../../ir/op-errors.ts';
import type { OpPrinter } from '../../ir/op-syntax.ts';
import type { Complaint } from '../../ir/ops/hooks.ts';
import { type OpView, variadic, withDefault } from '../../ir/ops/spec.ts';
import { DYNAMIC } from '../../ir/shaped-types.ts';
import { indexType } from '../../ir/types.ts';
import { parseAttributeOf } from '../shared/attribute-syntax.ts';
import { dynamicIndexList, mergeIndices, parseIndexList, printIndexList } from '../shared/index-list.ts';
import { AffineArithmetic, AffineRoles, PossibleRoles } from './roles.ts';
import { parseInputs, printApplied } from './syntax.ts';

export const INPUT_COUNT_MISMATCH = 'operand count and affine map dimension and symbol count must match';

function printMapAndOperands({ op, map }: OpView & { readonly map: AffineMapAttr }, printer: OpPrinter): void {
  printer.text(' ');
  printApplied(printer, map, op);
  printer.attrDict(op, ['map']);
}

export const Apply = defineOp('affine.apply', {
  summary: 'The value of a map with one result.',
  operands: { mapOperands: variadic(Index) },
  results: { result: Index },
  properties: { map: AffineMapProperty },
  traits: [Pure, AffineArithmetic],
  parse(parser) {
    const map = parseAttributeOf(parser, AffineMapAttr);
    const { operands, dimCount } = parseInputs(parser);
    const attributes = parser.attrDict();
    if (dimCount !== map.dimCount || operands.length !== map.inputCount) {
      parser.fail('dimension or symbol index mismatch', parser.nameOffset);
    }
    return { map, mapOperands: operands, attributes };
  },
  parsesMapsByCounts: true,
  print: printMapAndOperands,
  // Not `verifyTypes`: most applies have a map of their own, so there is nothing to share.
  verify({ ir, op, map }, verification) {
    if (ir.operandCount(op) !== map.inputCount) return INPUT_COUNT_MISMATCH;
    if (map.results.length !== 1) return 'mapping must produce one value';
    // An operand may be neither a dimension nor a symbol, since the result need not be used as one.
    for (let i = map.dimCount; i < map.inputCount; i++) {
      const operand = ir.operand(op, i);
      if (verification.cache(PossibleRoles).isSymbol(operand, op)) continue;
      if (!verification.cache(AffineRoles).isDimension(operand, op)) continue;
      throw errorAt(ir, op, 'dimensional operand cannot be used as a symbol');
    }
  },
});

export const LegacyApply = defineOp('affine_apply', {
  summary: 'The first form of `affine.apply`, with a `map` attribute and a result for each result of the map.',
  operands: { mapOperands: variadic(Index) },
  results: { results: variadic(Index) },
  traits: [AffineArithmetic],
  verify({ ir, op }) {
    const map = ir.attributes(op).get('map');
    if (!(map instanceof AffineMapAttr)) return "requires an affine map attribute named 'map'";
    if (ir.operandCount(op) !== map.inputCount) return INPUT_COUNT_MISMATCH;
    if (ir.resultCount(op) !== map.results.length) return 'result count and affine map result count must match';
  },
});

const defineExtreme = (name: string, summary: string) =>
  defineOp(name, {
    summary,
    operands: { operands: variadic(Index) },
    results: { result: Index },
    properties: { map: AffineMapProperty },
    traits: [Pure],
    parse: (parser) => ({
      map: parseAttributeOf(parser, AffineMapAttr),
      operands: parseInputs(parser).operands,
      attributes: parser.attrDict(),
    }),
    parsesMapsByCounts: true,
    print: printMapAndOperands,
    verifyTypes({ ir, op, map }) {
      if (ir.operandCount(op) !== map.inputCount) return INPUT_COUNT_MISMATCH;
      if (map.results.length === 0) return 'affine map expect at least one result';
    },
  });

export const Min = defineExtreme('affine.min', 'The least result of a map.');
export const Max = defineExtreme('affine.max', 'The greatest result of a map.');

/** A basis may leave out its first size, on which nothing depends. */
const suitsBasis = (indexCount: number, basis: readonly bigint[]): boolean =>
  indexCount === basis.length || indexCount === basis.length + 1;

function verifyDynamicBasis(statics: readonly bigint[], dynamics: readonly Value[]): Complaint {
  if (statics.filter((size) => size === DYNAMIC).length === dynamics.length) return;
  return (
    'mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- ' +
    'this can only happen due to an incorrect fold/rewrite'
  );
}

export const DelinearizeIndex = defineOp('affine.delinearize_index', {
  summary: 'Splits an index into its digits in a mixed basis.',
  operands: { linear_index: Index, dynamic_basis: variadic(Index) },
  results: { multi_index: variadic(Index) },
  properties: { static_basis: I64ArrayProperty },
  traits: [Pure, AffineArithmetic],
  format: '$linear_index `into` custom<Basis>($dynamic_basis, $static_basis) attr-dict `:` type($multi_index)',
  directives: { Basis: dynamicIndexList('()') },
  verifyTypes({ multi_index, static_basis, dynamic_basis }) {
    if (!suitsBasis(multi_index.length, static_basis)) {
      return 'should return an index for each basis element and up to one extra index';
    }
    const hasNonPositive = static_basis.some((size) => size <= 0n && size !== DYNAMIC);
    return (
      verifyDynamicBasis(static_basis, dynamic_basis) ??
      (hasNonPositive ? 'no basis element may be statically non-positive' : undefined)
    );
  },
});

/** A flag that the generic form shows as `false` when it is off. */
const StoredFlag: AttrConstraint<boolean> = {
  summary: 'unit property',
  canHold: (attribute) => attribute === unitAttr || attribute === falseAttr || attribute === trueAttr,
  decode: (attribute) => attribute !== falseAttr,
  encode: (_, value) => (value ? unitAttr : falseAttr),
};

export const LinearizeIndex = defineOp('affine.linearize_index', {
  summary: 'Joins digits in a mixed basis into one index.',
  operands: { multi_index: variadic(Index), dynamic_basis: variadic(Index) },
  results: { linear_index: Index },
  properties: { static_basis: I64ArrayProperty, disjoint: withDefault(StoredFlag, false) },
  traits: [Pure, AffineArithmetic],
  parse(parser) {
    const disjoint = parser.accept('disjoint');
    parser.expect('[');
    const indices = parser.operands();
    parser.expect(']');
    parser.expect('by');
    const { statics, dynamics } = parseIndexList(parser, '()');
    const attributes = parser.attrDict();
    parser.expect(':');
    parser.typeOfKind(Index.kind);
    return {
      disjoint,
      multi_index: parser.resolveAll(indices, indexType),
      dynamic_basis: parser.resolveAll(dynamics, indexType),
      static_basis: statics,
      attributes,
    };
  },
  print({ op, disjoint, multi_index, static_basis, dynamic_basis }, printer) {
    printer.text(disjoint ? ' disjoint [' : ' [');
    printer.values(multi_index);
    printer.text('] by ');
    printIndexList(printer, mergeIndices(static_basis, dynamic_basis), '()');
    printer.attrDict(op, ['disjoint', 'static_basis']);
    printer.text(' : index');
  },
  verifyTypes: ({ multi_index, static_basis, dynamic_basis }) =>
    suitsBasis(multi_index.length, static_basis)
      ? verifyDynamicBasis(static_basis, dynamic_basis)
      : 'should be passed a basis element for each index except possibly the first',
});
