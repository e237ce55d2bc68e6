// The ops that run at most one of their regions, once.
import { IntegerAttr } from '../../../ir/attributes.ts';
import type { ConstantOperands } from '../../../ir/constants.ts';
import { Flag, I64ArrayProperty } from '../../../ir/constraints/attributes.ts';
import { AnyType, I1, Index } from '../../../ir/constraints/types.ts';
import type { DenseArrayAttr } from '../../../ir/elements/dense-array.ts';
import type { Op, Region } from '../../../ir/handles.ts';
import { RecursivelySpeculatable, RecursiveMemoryEffects } from '../../../ir/interfaces/effects.ts';
import { PARENT, RegionBranch, type RegionBranchHooks } from '../../../ir/interfaces/region-branches.ts';
import { defineOp } from '../../../ir/op-definition.ts';
import { opError } from '../../../ir/op-errors.ts';
import type { Directive } from '../../../ir/op-syntax.ts';
import { AnyRegion, AtMostOneBlock, OneBlock, type OpView, optional, variadic } from '../../../ir/ops/spec.ts';
import type { Store } from '../../../ir/store/store.ts';
import { NoRegionArguments } from '../../../ir/traits.ts';
import { i1 } from '../../../ir/types.ts';
import { printBody, printResultList } from '../../shared/region-syntax.ts';
import { terminatorOf } from '../regions.ts';
import { EndsInYield, Yield } from './yield.ts';

/** For an op whose first operand picks the region to run. An empty region is skipped. */
function choosing<V extends OpView>(pick: (op: V, selector: bigint) => Region): RegionBranchHooks<V> {
  const picked = (op: V, [selector]: ConstantOperands): Region | undefined =>
    selector instanceof IntegerAttr ? pick(op, selector.value) : undefined;
  const entering = ({ ir, op }: V, only?: Region): (Region | typeof PARENT)[] =>
    (only ? [only] : ir.regions(op)).map((region) => (ir.firstBlock(region) ? region : PARENT));
  return {
    successors: (op, from) => (from === PARENT ? entering(op) : [PARENT]),
    entrySuccessors: (op, constants) => entering(op, picked(op, constants)),
    invocationBounds(view, constants) {
      const only = picked(view, constants);
      const regions = view.ir.regions(view.op);
      return regions.map((region) => ({ lower: Number(region === only), upper: Number(!only || region === only) }));
    },
  };
}

export const If = defineOp('scf.if', {
  summary: 'Runs one of two regions, by a condition.',
  operands: { condition: I1 },
  results: { results: variadic(AnyType) },
  regions: { thenRegion: OneBlock, elseRegion: AtMostOneBlock },
  traits: [EndsInYield, NoRegionArguments, RegionBranch, RecursiveMemoryEffects, RecursivelySpeculatable],

  parse: (parser) => ({
    condition: parser.resolve(parser.operand(), i1),
    results: parser.optionalArrowTypes(),
    thenRegion: parser.region([], Yield),
    elseRegion: parser.accept('else') ? parser.region([], Yield) : undefined,
    attributes: parser.attrDict(),
  }),

  printsByShape: true,
  print({ ir, op, condition, thenRegion, elseRegion }, printer) {
    printer.text(' ');
    printer.value(condition);
    printResultList(printer, ir.resultTypes(op));
    printBody(printer, thenRegion);
    if (ir.firstBlock(elseRegion)) {
      printer.text(' else');
      printBody(printer, elseRegion);
    }
    printer.attrDict(op);
  },

  verifiesByShape: true,
  verify({ ir, op, elseRegion }) {
    if (ir.resultCount(op) > 0 && !ir.firstBlock(elseRegion)) return 'must have an else block if defining values';
  },
});

If.implement({ regionBranch: choosing((op, condition) => (condition === 0n ? op.elseRegion : op.thenRegion)) });

const Cases: Directive = {
  parse(parser) {
    const values: bigint[] = [];
    const regions: Region[] = [];
    while (parser.accept('case')) {
      values.push(parser.integer());
      regions.push(parser.region());
    }
    return [I64ArrayProperty.encode(parser.context, values), regions];
  },
  print(printer, { values }: DenseArrayAttr, regions: Region[]) {
    regions.forEach((region, i) => {
      printer.newline();
      printer.text(`case ${values[i]} `);
      printer.region(region);
    });
  },
};

function verifyCaseRegion(ir: Store, op: Op, index: number): void {
  const last = terminatorOf(ir, ir.region(op, index));
  if (!Yield.is(ir, last)) throw opError(ir, op, `expected region to end with scf.yield, but got ${ir.name(last)}`);
  const name = index === 0 ? 'default region' : `case region #${index - 1}`;
  const count = ir.resultCount(op);
  if (ir.operandCount(last) !== count) {
    const message = `expected each region to return ${count} values, but ${name} returns ${ir.operandCount(last)}`;
    throw opError(ir, op, message).note('see yield operation here', ir.location(last));
  }
  for (let i = 0; i < count; i++) {
    if (ir.operandType(last, i) === ir.resultType(op, i)) continue;
    const error = opError(ir, op, `expected result #${i} of each region to be '${ir.resultType(op, i)}'`);
    throw error.note(`${name} returns '${ir.operandType(last, i)}' here`, ir.location(last));
  }
}

export const IndexSwitch = defineOp('scf.index_switch', {
  summary: 'Runs the region of the case that equals an index, or else the default one.',
  operands: { arg: Index },
  results: { results: variadic(AnyType) },
  properties: { cases: I64ArrayProperty },
  regions: { defaultRegion: OneBlock, caseRegions: variadic(OneBlock) },
  traits: [EndsInYield, RecursiveMemoryEffects, RegionBranch],
  format: '$arg attr-dict (`->` type($results)^)? custom<Cases>($cases, $caseRegions) `\n` `` `default` $defaultRegion',
  directives: { Cases },

  verify({ ir, op, cases }) {
    const count = ir.regionCount(op) - 1;
    if (cases.length !== count) return `has ${count} case regions but ${cases.length} case values`;
    const seen = new Set<bigint>();
    for (const value of cases) {
      if (seen.has(value)) return `has duplicate case value: ${value}`;
      seen.add(value);
    }
    for (let i = 0; i <= count; i++) verifyCaseRegion(ir, op, i);
  },
});

IndexSwitch.implement({
  regionBranch: choosing(({ ir, op, cases }, value) => ir.region(op, cases.indexOf(value) + 1)),
});

export const ExecuteRegion = defineOp('scf.execute_region', {
  summary: 'Runs its region once. The region may have many blocks, where the enclosing one may not.',
  results: { results: variadic(AnyType) },
  properties: { no_inline: optional(Flag, false) },
  regions: { region: AnyRegion },
  traits: [RegionBranch, RecursiveMemoryEffects],

  parse: (parser) => ({
    results: parser.optionalArrowTypes(),
    no_inline: parser.accept('no_inline'),
    region: parser.region(),
    attributes: parser.attrDict(),
  }),

  printsByShape: true,
  print({ ir, op, no_inline, region }, printer) {
    printer.optionalArrowTypes(ir.resultTypes(op));
    printer.text(no_inline ? ' no_inline ' : ' ');
    printer.region(region);
    printer.attrDict(op, ['no_inline']);
  },

  verifiesByShape: true,
  verify({ ir, region }) {
    const entry = ir.firstBlock(region);
    if (!entry) return 'region needs to have at least one block';
    if (ir.argumentCount(entry) > 0) return 'region cannot have any arguments';
  },

  regionBranch: { successors: ({ region }, from) => [from === PARENT ? region : PARENT] },
});
