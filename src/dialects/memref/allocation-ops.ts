// Where memrefs come from: the heap, the stack and globals.
import { layoutMap } from '../../ir/affine/strides.ts';
import { findAncestor } from '../../ir/ancestry.ts';
import { StringAttr, TypeAttr, unitAttr } from '../../ir/attributes.ts';
import {
  AnyAttr,
  type AttrConstraint,
  Flag,
  FlatSymbolRefProperty,
  StringProperty,
  SymbolNameProperty,
  typeProperty,
} from '../../ir/constraints/attributes.ts';
import { AnyMemRef, AnyType, Index } from '../../ir/constraints/types.ts';
import { isUnmodelled } from '../../ir/dialect.ts';
import type { Attribute } from '../../ir/element.ts';
import { ElementsAttr } from '../../ir/elements/dense.ts';
import type { Value } from '../../ir/handles.ts';
import { allocates, frees, Pure, RecursiveMemoryEffects } from '../../ir/interfaces/effects.ts';
import { PARENT, RegionBranch, ReturnLike } from '../../ir/interfaces/region-branches.ts';
import { defineOp } from '../../ir/op-definition.ts';
import type { Directive } from '../../ir/op-syntax.ts';
import type { Complaint } from '../../ir/ops/hooks.ts';
import { OneBlock, type OpView, optional, variadic } from '../../ir/ops/spec.ts';
import { MemRefType, RankedTensorType } from '../../ir/shaped-types.ts';
import { SymbolOp } from '../../ir/symbols.ts';
import {
  AutomaticAllocationScope,
  hasParent,
  NoRegionArguments,
  singleBlockEndingIn,
  type Trait,
} from '../../ir/traits.ts';
import { isUpstreamOpaque } from '../../ir/type-checks.ts';
import { dynamicSizesProblem, refuse, sameItems } from '../shared/shapes.ts';
import { Alignment, AnyRankedOrUnrankedMemRef, mayHaveIdentityLayout, memrefType, memrefWhere } from './types.ts';

function verifyAllocation(op: OpView & { memref: Value; dynamicSizes: Value[]; symbolOperands: Value[] }): Complaint {
  const problem = dynamicSizesProblem(op.ir, op.memref, op.dynamicSizes);
  const given = op.symbolOperands.length;
  const wanted = layoutMap(op.context, memrefType(op.ir, op.memref))?.symbolCount ?? given;
  if (problem || given === wanted) return problem;
  return `symbol operand count does not equal memref symbol count: expected ${wanted}, got ${given}`;
}

const ALLOCATION = {
  operands: { dynamicSizes: variadic(Index), symbolOperands: variadic(Index) },
  results: { memref: AnyMemRef },
  properties: { alignment: Alignment },
  format: '`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)',
};

export const Alloc = defineOp('memref.alloc', {
  ...ALLOCATION,
  summary: 'A new buffer on the heap.',
  resultNames: () => 'alloc',
  effects: ({ memref }) => [allocates(memref)],
  verifyTypes: verifyAllocation,
});

const InAllocationScope: Trait = {
  name: 'InAllocationScope',
  verify(ir, op) {
    const scope = findAncestor(ir, op, (ancestor) => {
      const definition = ir.definition(ancestor);
      return isUnmodelled(definition) || definition.has(AutomaticAllocationScope);
    });
    if (!scope) return 'requires an ancestor op with AutomaticAllocationScope trait';
  },
};

export const Alloca = defineOp('memref.alloca', {
  ...ALLOCATION,
  summary: 'A new buffer on the stack, which ends with the nearest allocation scope.',
  resultNames: () => 'alloca',
  effects: ({ memref }) => [allocates(memref, true)],
  traits: [InAllocationScope],
  verifyTypes: verifyAllocation,
});

const Any1DMemRef = memrefWhere('1D memref of any type values', ({ shape }) => shape.length === 1);

function reallocProblem(source: MemRefType, result: MemRefType, hasSize: boolean): string | undefined {
  if (!mayHaveIdentityLayout(source)) return `unsupported layout for source memref type '${source}'`;
  if (!mayHaveIdentityLayout(result)) return `unsupported layout for result memref type '${result}'`;
  const both = `specified for source memref type '${source}' and result memref type '${result}'`;
  if (source.memorySpace !== result.memorySpace) return `different memory spaces ${both}`;
  if (source.elementType !== result.elementType) return `different element types ${both}`;
  if (result.hasStaticShape() !== hasSize) return undefined;
  return `${hasSize ? 'unnecessary' : 'missing'} dimension operand for result type '${result}'`;
}

export const Realloc = defineOp('memref.realloc', {
  summary: 'Frees a buffer, and gives one of another size that starts with the same contents.',
  operands: { source: Any1DMemRef, dynamicResultSize: optional(Index) },
  results: { result: Any1DMemRef },
  properties: { alignment: Alignment },
  format: '$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type(results)',
  effects: ({ source, result }) => [frees(source), allocates(result)],
  verifyTypes(op) {
    const hasSize = op.dynamicResultSize !== undefined;
    refuse(op, reallocProblem(memrefType(op.ir, op.source), memrefType(op.ir, op.result), hasSize));
  },
});

export const Dealloc = defineOp('memref.dealloc', {
  summary: 'Frees a buffer on the heap.',
  operands: { memref: AnyRankedOrUnrankedMemRef },
  format: '$memref attr-dict `:` type($memref)',
  effects: ({ memref }) => [frees(memref)],
});

export const AllocaScopeReturn = defineOp('memref.alloca_scope.return', {
  summary: 'Ends an allocation scope and gives its results.',
  operands: { results: variadic(AnyType) },
  traits: [hasParent('memref.alloca_scope'), Pure, ReturnLike],
  format: 'attr-dict ($results^ `:` type($results))?',
});

export const AllocaScope = defineOp('memref.alloca_scope', {
  summary: 'Runs its body once, and then releases what that put on the stack.',
  results: { results: variadic(AnyType) },
  regions: { bodyRegion: OneBlock },
  traits: [
    AutomaticAllocationScope,
    RegionBranch,
    singleBlockEndingIn(() => AllocaScopeReturn),
    RecursiveMemoryEffects,
    NoRegionArguments,
  ],
  regionBranch: { successors: ({ bodyRegion }, from) => [from === PARENT ? bodyRegion : PARENT] },
  parse: (parser) => ({
    results: parser.optionalArrowTypes(),
    bodyRegion: parser.region([], AllocaScopeReturn),
    attributes: parser.attrDict(),
  }),
  print({ ir, op, results, bodyRegion }, printer) {
    printer.text(' ');
    if (results.length > 0) {
      printer.text(' -> (');
      printer.types(ir.resultTypes(op));
      printer.text(')');
    }
    printer.text(' ');
    const hasBareEnd = results.length === 0 && ir.attributes(ir.lastOp(ir.firstBlock(bodyRegion)!)!).names.length === 0;
    printer.region(bodyRegion, { omitEntryArguments: true, omitTerminators: hasBareEnd });
    printer.attrDict(op);
  },
});

const NOT_STATIC = 'type should be static shaped memref, but got';
const NOT_ELEMENTS = 'initial value should be a unit or elements attribute';

const mayBeElements = (value: Attribute): boolean => value instanceof ElementsAttr || isUpstreamOpaque(value);

const TypeAndInitialValue: Directive = {
  parse(parser) {
    const type = parser.type();
    if (!(type instanceof MemRefType && type.hasStaticShape())) {
      return parser.fail(`${NOT_STATIC} '${type}'`, parser.nameOffset);
    }
    const typeAttribute = TypeAttr.get(parser.context, type);
    if (!parser.accept('=')) return [typeAttribute, undefined];
    if (parser.accept('uninitialized')) return [typeAttribute, unitAttr];
    const value = parser.attribute(RankedTensorType.get(parser.context, type.shape, type.elementType));
    return mayBeElements(value) ? [typeAttribute, value] : parser.fail(NOT_ELEMENTS, parser.nameOffset);
  },
  print(printer, type: TypeAttr, value: Attribute | undefined) {
    printer.type(type.value);
    if (!value) return;
    printer.text(' = ');
    if (value === unitAttr) printer.text('uninitialized');
    else printer.attribute(value, 'must');
  },
};

/** Only a string can start it, so that the symbol's name is not taken for it. */
const Visibility: AttrConstraint<string> = {
  ...StringProperty,
  parse(parser) {
    const text = parser.optionalString();
    return text === undefined ? undefined : StringAttr.get(parser.context, text);
  },
};

export const Global = defineOp('memref.global', {
  summary: 'A named buffer that lasts as long as the program.',
  properties: {
    sym_name: SymbolNameProperty,
    sym_visibility: optional(Visibility),
    type: typeProperty<MemRefType>('memref type attribute', AnyMemRef),
    initial_value: optional(AnyAttr),
    constant: optional(Flag, false),
    alignment: Alignment,
  },
  traits: [SymbolOp],
  format: `($sym_visibility^)? (\`constant\` $constant^)? $sym_name \`:\`
    custom<TypeAndInitialValue>($type, $initial_value) attr-dict`,
  directives: { TypeAndInitialValue },
  verify({ type, initial_value: value }) {
    if (!type.hasStaticShape()) return `${NOT_STATIC} '${type}'`;
    if (!value || value === unitAttr) return;
    if (!(value instanceof ElementsAttr)) return mayBeElements(value) ? undefined : `${NOT_ELEMENTS}, but got ${value}`;
    const { elementType, shape = [] } = value.type;
    if (elementType !== type.elementType) {
      return `initial value element expected to be of type '${type.elementType}', but was of type '${elementType}'`;
    }
    if (!sameItems(shape, type.shape)) {
      return `initial value shape expected to be ${type.shape.join(', ')} but was ${shape.join(', ')}`;
    }
  },
});

export const GetGlobal = defineOp('memref.get_global', {
  summary: 'The buffer of a global.',
  properties: { name: FlatSymbolRefProperty },
  results: { result: memrefWhere('statically shaped memref of any type values', (type) => type.hasStaticShape()) },
  traits: [Pure],
  format: '$name `:` type($result) attr-dict',
  verifySymbolUses({ ir, op, name, result }, symbols) {
    const global = Global.match(ir, symbols.lookUpFrom(op, name));
    if (!global) return `'${name}' does not reference a valid global memref`;
    if (global.type !== ir.typeOf(result)) {
      return `result type '${ir.typeOf(result)}' does not match type '${global.type}' of the global memref @${name}`;
    }
  },
});
