import { AnyAttr, arrayProperty, I64ArrayProperty } from '../../../ir/constraints/attributes.ts';
import { AnyRankedTensor, AnyType, Index } from '../../../ir/constraints/types.ts';
import { isUpstreamDialect } from '../../../ir/dialect.ts';
import type { Attribute } from '../../../ir/element.ts';
import type { Op, Value } from '../../../ir/handles.ts';
import { Pure, RecursiveMemoryEffects } from '../../../ir/interfaces/effects.ts';
import { LoopLike, type LoopRange } from '../../../ir/interfaces/loops.ts';
import { PARENT, RegionBranch } from '../../../ir/interfaces/region-branches.ts';
import { type ArgumentsOf, defineOp, type ViewOf } from '../../../ir/op-definition.ts';
import { errorAt, opError } from '../../../ir/op-errors.ts';
import type { OpParser } from '../../../ir/op-syntax.ts';
import { OpaqueAttr } from '../../../ir/opaque-elements.ts';
import type { Complaint } from '../../../ir/ops/hooks.ts';
import { operandGroup } from '../../../ir/ops/operand-range.ts';
import { OneBlock, optional, variadic } from '../../../ir/ops/spec.ts';
import type { Store } from '../../../ir/store/store.ts';
import {
  AutomaticAllocationScope,
  GraphRegions,
  hasParent,
  NoTerminator,
  SingleBlock,
  singleBlockEndingIn,
  Terminator,
} from '../../../ir/traits.ts';
import { isUpstreamOpaque } from '../../../ir/type-checks.ts';
import { indexType } from '../../../ir/types.ts';
import {
  constantIndex,
  indexListProblem,
  type MixedIndex,
  mergeIndices,
  parseIndexList,
  printIndexList,
  splitIndices,
} from '../../shared/index-list.ts';
import {
  NO_ASSIGNMENTS,
  parseInductionVariables,
  printAssignments,
  printBody,
  printResultList,
  printValueList,
  withTypes,
} from '../../shared/region-syntax.ts';
import { argumentsOf, blockOf } from '../regions.ts';

/** The values that an op in `scf.forall.in_parallel` writes into. Absent where it is not known to combine. */
export function updatedDestinations(ir: Store, op: Op): readonly Value[] | undefined {
  const definition = ir.definition(op);
  return definition.hooks.updatedDestinations?.(definition.view(ir, op));
}

export const InParallel = defineOp('scf.forall.in_parallel', {
  summary: 'Ends an iteration of a forall loop with the ops that write its share of the outputs.',
  regions: { region: OneBlock },
  traits: [hasParent('scf.forall'), NoTerminator, SingleBlock, GraphRegions, Pure, Terminator],
  format: '$region attr-dict',
  verify({ ir, op, region }): Complaint {
    const outputs = sharedOutputs(Forall.view(ir, ir.parentOp(op)!));
    for (const inner of ir.ops(blockOf(ir, region))) {
      const { isOpaque, dialectName } = ir.definition(inner);
      if (isOpaque && isUpstreamDialect(dialectName)) continue;
      const destinations = updatedDestinations(ir, inner);
      if (!destinations) return 'expected only ParallelCombiningOpInterface ops';
      if (destinations.every((destination) => outputs.includes(destination))) continue;
      throw opError(ir, inner, 'may only insert into an output block argument');
    }
  },
});

/** Only dialects that we do not model have such attributes. */
const DeviceMapping = arrayProperty({ ...AnyAttr, canHold: isUpstreamOpaque }, 'Device Mapping array attribute');

export const Forall = defineOp('scf.forall', {
  summary: 'Runs its body for each point of a grid, all at once, each writing its share of some tensors.',
  operands: {
    dynamicLowerBound: variadic(Index),
    dynamicUpperBound: variadic(Index),
    dynamicStep: variadic(Index),
    outputs: variadic(AnyRankedTensor),
  },
  results: { results: variadic(AnyType) },
  properties: {
    staticLowerBound: I64ArrayProperty,
    staticUpperBound: I64ArrayProperty,
    staticStep: I64ArrayProperty,
    mapping: optional(DeviceMapping),
  },
  regions: { region: OneBlock },
  traits: [
    singleBlockEndingIn(() => InParallel),
    AutomaticAllocationScope,
    LoopLike,
    RecursiveMemoryEffects,
    RegionBranch,
  ],
});

export type ForallView = ViewOf<typeof Forall>;
type Grid = Omit<ArgumentsOf<typeof Forall>, 'outputs' | 'results' | 'mapping' | 'region' | 'attributes'>;

export function forallRanges(loop: ForallView): LoopRange[] {
  const uppers = mergeIndices(loop.staticUpperBound, loop.dynamicUpperBound);
  const steps = mergeIndices(loop.staticStep, loop.dynamicStep);
  const lowers = mergeIndices(loop.staticLowerBound, loop.dynamicLowerBound);
  return lowers.map((lower, i) => ({ lower, upper: uppers[i], step: steps[i] }));
}

/** The builder arguments for these bounds and steps. */
export function forallGrid(...lists: [lowers: MixedIndex[], uppers: MixedIndex[], steps: MixedIndex[]]): Grid {
  const [lower, upper, step] = lists.map((list) => splitIndices(list));
  return {
    staticLowerBound: lower.statics,
    dynamicLowerBound: lower.dynamics,
    staticUpperBound: upper.statics,
    dynamicUpperBound: upper.dynamics,
    staticStep: step.statics,
    dynamicStep: step.dynamics,
  };
}

export function forallVariables({ ir, region, staticLowerBound }: ForallView): Value[] {
  return argumentsOf(ir, region).slice(0, staticLowerBound.length);
}

/** The arguments of the body that stand for the outputs. */
export function sharedOutputs({ ir, region, staticLowerBound }: ForallView): Value[] {
  return argumentsOf(ir, region).slice(staticLowerBound.length);
}

function parseBounds(parser: OpParser, word: string): MixedIndex[] {
  parser.expect(word);
  const { statics, dynamics } = parseIndexList(parser, '()');
  return mergeIndices(statics, parser.resolveAll(dynamics, indexType));
}

function parseGrid(parser: OpParser, rank: number): Grid {
  if (parser.at('in')) return forallGrid(Array(rank).fill(0n), parseBounds(parser, 'in'), Array(rank).fill(1n));
  return forallGrid(parseBounds(parser, '='), parseBounds(parser, 'to'), parseBounds(parser, 'step'));
}

function verifyBlockArguments({ ir, op, outputs, region, staticLowerBound }: ForallView): Complaint {
  const rank = staticLowerBound.length;
  const types = ir.typesOf(argumentsOf(ir, region));
  if (ir.resultCount(op) !== outputs.length) {
    return `produces ${ir.resultCount(op)} results, but has only ${outputs.length} outputs`;
  }
  if (types.length !== rank + outputs.length) return `region expects ${rank} arguments`;
  const wrong = types.findIndex((type, i) => type !== (i < rank ? indexType : ir.typeOf(outputs[i - rank])));
  if (wrong >= rank) return `type mismatch between ${wrong - rank}-th output and corresponding block argument`;
  if (wrong >= 0) return `expects ${wrong}-th block argument to be an index`;
}

/** A mask narrows the set of processors, and stands for no dimension. */
function isMask(attribute: Attribute): boolean {
  return attribute instanceof OpaqueAttr && attribute.dialect === 'gpu' && /^\s*mask\b/.test(attribute.body[0][0]);
}

function verifyMapping({ mapping, staticLowerBound }: ForallView): Complaint {
  if (!mapping?.length) return;
  const masks = mapping.filter(isMask).length;
  if (mapping.length - masks !== staticLowerBound.length) return 'mapping attribute size must match op rank';
  if (masks > 1) return '"mapping" supports at most one device masking attribute';
}

function verifyGrid(loop: ForallView): void {
  const rank = loop.staticLowerBound.length;
  const problem =
    indexListProblem('lower bound', rank, loop.staticLowerBound, loop.dynamicLowerBound) ??
    indexListProblem('upper bound', rank, loop.staticUpperBound, loop.dynamicUpperBound) ??
    indexListProblem('step', rank, loop.staticStep, loop.dynamicStep);
  if (problem) throw errorAt(loop.ir, loop.op, problem);
}

const SPELLED = ['staticLowerBound', 'staticUpperBound', 'staticStep'];

Forall.implement({
  parse(parser) {
    const variables = parseInductionVariables(parser);
    const grid = parseGrid(parser, variables.length);
    const { offset } = parser;
    const shared = parser.accept('shared_outs') ? parser.assignments() : NO_ASSIGNMENTS;
    const results = shared === NO_ASSIGNMENTS ? [] : parser.optionalArrowTypes();
    const outputs = parser.resolveAll(shared.operands, results, offset);
    const region = parser.region([...variables, ...withTypes(shared.arguments, results)], InParallel);
    return { ...grid, outputs, results, region, attributes: parser.attrDict() };
  },

  print(loop, printer) {
    const { ir, op } = loop;
    const ranges = forallRanges(loop);
    const printBounds = (word: string, part: keyof LoopRange): void => {
      printer.text(` ${word} `);
      const bounds = ranges.map((range) => range[part]);
      printIndexList(printer, bounds, '()');
    };
    printValueList(printer, ' ', forallVariables(loop));
    if (ranges.every(({ lower, step }) => constantIndex(ir, lower) === 0n && constantIndex(ir, step) === 1n)) {
      printBounds('in', 'upper');
    } else {
      printBounds('=', 'lower');
      printBounds('to', 'upper');
      printBounds('step', 'step');
    }
    printAssignments(printer, ' shared_outs', sharedOutputs(loop), loop.outputs);
    printResultList(printer, ir.resultTypes(op));
    printBody(printer, loop.region);
    printer.attrDict(op, SPELLED);
  },

  verify: (loop) => verifyBlockArguments(loop) ?? verifyMapping(loop) ?? verifyGrid(loop),

  verifyRegions({ ir, op, outputs }) {
    const wrong = outputs.findIndex((output, i) => ir.typeOf(output) !== ir.resultType(op, i));
    if (wrong < 0) return;
    const operand = `operand #${ir.operandCount(op) - outputs.length + wrong} ('${ir.typeOf(outputs[wrong])}')`;
    return `expected type of ${operand} to match type of corresponding result ('${ir.resultType(op, wrong)}')`;
  },

  // The iterations run side by side, so none follows another and no value is passed on.
  regionBranch: { successors: ({ region }, from) => (from === PARENT ? [region, PARENT] : [PARENT]), inputs: () => [] },

  loop: {
    inductionVariables: forallVariables,
    ranges: forallRanges,
    inits: ({ ir, op }) => operandGroup(ir, op, 'outputs'),
    iterArguments: sharedOutputs,
  },
});
