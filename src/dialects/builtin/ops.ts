import { StringProperty, SymbolNameProperty } from '../../ir/constraints/attributes.ts';
import { AnyType } from '../../ir/constraints/types.ts';
import { Pure } from '../../ir/interfaces/effects.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { OneBlock, optional, variadic } from '../../ir/ops/spec.ts';
import { SymbolOp, SymbolTable } from '../../ir/symbols.ts';
import {
  AffineScope,
  GraphRegions,
  IsolatedFromAbove,
  NoRegionArguments,
  NoTerminator,
  SingleBlock,
} from '../../ir/traits.ts';

export const Module = defineOp('builtin.module', {
  summary: 'A container for functions, globals and other modules.',
  properties: { sym_name: optional(SymbolNameProperty), sym_visibility: optional(StringProperty) },
  regions: { bodyRegion: OneBlock },
  traits: [
    AffineScope,
    IsolatedFromAbove,
    NoRegionArguments,
    SymbolTable,
    SymbolOp,
    GraphRegions,
    NoTerminator,
    SingleBlock,
  ],
  format: '($sym_name^)? attr-dict-with-keyword $bodyRegion',
  defaultDialect: 'builtin',
  verifyTypes({ ir, op }) {
    const plain = ir.attributes(op).names.find((name) => !name.includes('.'));
    if (plain !== undefined) return `can only contain attributes with dialect-prefixed names, found: '${plain}'`;
  },
});

export const UnrealizedConversionCast = defineOp('builtin.unrealized_conversion_cast', {
  summary: 'Stands for a conversion between types that a later pass must remove.',
  operands: { inputs: variadic(AnyType) },
  results: { outputs: variadic(AnyType) },
  traits: [Pure],
  format: '($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict',
  verifyTypes: ({ outputs }) => (outputs.length === 0 ? 'expected at least one result for cast operation' : undefined),
});
