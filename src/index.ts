// biome-ignore-all assist/source/organizeImports: grouped by topic
// All that `import ... from 'tsmlir'` gives. Each name is a promise, and has its place in docs/library.md or
// docs/extending.md.

// Modules and errors
export { type Module, type ParseOptions, parse } from './library/module.ts';
export { type Diagnostic, MlirError, PipelineError, type Place } from './library/errors.ts';
export type { PrintOptions } from './printer/options.ts';
export { decodeUtf8, encodeUtf8 } from './ir/byte-string.ts';

// Reading and building IR
export type { Context } from './ir/context.ts';
export type { Block, Op, Region, Use, Value } from './ir/handles.ts';
export type { Store } from './ir/store/store.ts';
export { type Visitor, visit, type WalkResult, walk } from './ir/walk.ts';
export { applyPatternsGreedily, findAll, symbolName } from './library/shorthands.ts';
export { Builder } from './ir/builder.ts';
export { constantInt, constantOperands, constantValue } from './ir/constants.ts';
export { buildIndex, buildInteger } from './dialects/arith/constants.ts';

// Types and attributes
export { Attribute, Type } from './ir/element.ts';
export {
  bf16,
  FloatType,
  FunctionType,
  f16,
  f32,
  f64,
  IntegerType,
  i1,
  i8,
  i16,
  i32,
  i64,
  indexType,
} from './ir/types.ts';
export { DYNAMIC, MemRefType, RankedTensorType, ShapedType, VectorType } from './ir/shaped-types.ts';
export {
  ArrayAttr,
  DictionaryAttr,
  FloatAttr,
  IntegerAttr,
  StringAttr,
  SymbolRefAttr,
  TypeAttr,
  unitAttr,
} from './ir/attributes.ts';
export { AffineMapAttr } from './ir/affine/map.ts';
export { DenseElementsAttr } from './ir/elements/dense.ts';
export { AttrTypeReplacer, CyclicAttrTypeReplacer } from './ir/element-replacer.ts';
export { AttrTypeWalker } from './ir/element-walker.ts';

// Interfaces and analyses
export { isMemoryEffectFree, isPure } from './ir/interfaces/effects.ts';
export { isBranch, successorArgument, successorOperands, takenSuccessor } from './ir/interfaces/branches.ts';
export {
  entrySuccessors,
  getEnclosingRepetitiveRegion,
  hasLoop,
  insideMutuallyExclusiveRegions,
  invocationBounds,
  isRegionBranch,
  isRepetitiveRegion,
  PARENT,
  regionEdges,
  regionSuccessors,
} from './ir/interfaces/region-branches.ts';
export { asLoop, tripCount } from './ir/interfaces/loops.ts';
export { asCall, asCallable, resolveCallee } from './ir/interfaces/calls.ts';
export { SymbolTables } from './ir/symbols.ts';
export { Dominance } from './ir/dominance.ts';

// Passes and patterns
export { type DialectSpec, defineDialect, definePass, StringProperty } from './library/definitions.ts';
export { option, type Pass, type PassRun } from './passes/pass.ts';
export { errorAt } from './ir/op-errors.ts';
export { type Pattern, pattern } from './rewrite/pattern.ts';
export { applyPatternsOnce } from './rewrite/pattern-walker.ts';
export { Rewriter } from './rewrite/rewriter.ts';
export { fold } from './rewrite/fold.ts';

// Defining dialects
export type { Dialect } from './ir/dialect.ts';
export { defineOp, type OpDefinition, type ViewOf } from './ir/op-definition.ts';
export { defineAttribute, defineEnum, defineType } from './library/elements.ts';
export { type Parameter, parameter } from './library/parameters.ts';
export { AnyRegion, OneBlock, optional, Successor, variadic, withDefault } from './ir/ops/spec.ts';
export {
  AnyFloat,
  AnyMemRef,
  AnySignlessInteger,
  AnyTensor,
  AnyType,
  I1,
  I32,
  Index,
  typeConstraint,
} from './ir/constraints/types.ts';
export {
  AnyAttr,
  attrConstraint,
  BoolProperty,
  FlatSymbolRefProperty,
  I32Property,
  I64Property,
} from './ir/constraints/attributes.ts';
export { Commutative, ConstantLike, hasParent, IsolatedFromAbove, NoTerminator, Terminator } from './ir/traits.ts';
export { allTypesMatch, SameOperandsAndResultType, SameTypeOperands } from './ir/type-traits.ts';
export { allocates, frees, Pure, RecursiveMemoryEffects, reads, writes } from './ir/interfaces/effects.ts';

// The built-in ops
export * as affine from './dialects/affine/ops.ts';
export * as arith from './dialects/arith/ops.ts';
export * as builtin from './dialects/builtin/ops.ts';
export * as cf from './dialects/cf/ops.ts';
export * as func from './dialects/func/ops.ts';
export * as index from './dialects/index/ops.ts';
export * as math from './dialects/math/ops.ts';
export * as memref from './dialects/memref/ops.ts';
export * as scf from './dialects/scf/ops.ts';
export * as tensor from './dialects/tensor/ops.ts';
export * as ub from './dialects/ub/ops.ts';
