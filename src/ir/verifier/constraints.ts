// The checks that follow from an op's layout, with mlir-opt's messages. Each gives what is wrong, if anything.
import { I32ArrayProperty, satisfies } from '../constraints/attributes.ts';
import type { TypeConstraint } from '../constraints/types.ts';
import type { Op } from '../handles.ts';
import type { Complaint } from '../ops/hooks.ts';
import { type Groups, type OpLayout, type Property, sizesIn } from '../ops/layout.ts';
import type { Store } from '../store/store.ts';

/** The complaints for a wrong count, where none, one or `n` are wanted, and where at least `n` are. */
type CountMessages = (n: number, found: number) => readonly [string, string, string, string];

const REGIONS: CountMessages = (n) => [
  'requires zero regions',
  'requires one region',
  `expected ${n} regions`,
  `expected ${n} or more regions`,
];
const RESULTS: CountMessages = (n) => [
  'requires zero results',
  'requires one result',
  `expected ${n} results`,
  `expected ${n} or more results`,
];
const SUCCESSORS: CountMessages = (n, found) => [
  `requires 0 successors but found ${found}`,
  `requires 1 successor but found ${found}`,
  `requires ${n} successors but found ${found}`,
  `requires at least ${n} successors but found ${found}`,
];
const OPERANDS: CountMessages = (n, found) => [
  'requires zero operands',
  'requires a single operand',
  `expected ${n} operands, but found ${found}`,
  `expected ${n} or more operands, but found ${found}`,
];

function checkCount({ singleCount, all }: Groups<unknown>, found: number, messages: CountMessages): Complaint {
  if (found === singleCount) return;
  if (singleCount === all.length) return messages(singleCount, found)[Math.min(singleCount, 2)];
  if (found < singleCount) return messages(singleCount, found)[3];
}

export function checkCounts(ir: Store, op: Op, layout: OpLayout): Complaint {
  return (
    checkCount(layout.regions, ir.regionCount(op), REGIONS) ||
    checkCount(layout.results, ir.resultCount(op), RESULTS) ||
    checkCount(layout.successors, ir.successorCount(op), SUCCESSORS) ||
    checkCount(layout.operands, ir.operandCount(op), OPERANDS)
  );
}

function checkSizes(ir: Store, op: Op, property: string | undefined, total: number, what: string): Complaint {
  if (property === undefined) return;
  const attribute = ir.property(op, property);
  if (!attribute || !I32ArrayProperty.canHold(attribute)) return `requires dense i32 array attribute '${property}'`;
  const sizes = sizesIn(ir, op, property);
  if (sizes.some((size) => size < 0)) return `'${property}' attribute cannot have negative elements`;
  const sum = sizes.reduce((a, b) => a + b, 0);
  if (sum !== total) {
    return `${what} count (${total}) does not match with the total size (${sum}) specified in attribute '${property}'`;
  }
}

export function checkSegments(ir: Store, op: Op, { operands, results }: OpLayout): Complaint {
  return (
    checkSizes(ir, op, operands.segmentsProperty, ir.operandCount(op), 'operand') ||
    checkSizes(ir, op, results.segmentsProperty, ir.resultCount(op), 'result')
  );
}

function checkProperties(ir: Store, op: Op, { properties }: OpLayout): Complaint {
  const given = ir.properties(op);
  let unmet: Property | undefined;
  for (let i = 0; i < properties.length; i++) {
    const { name, arity, constraint } = properties[i];
    const value = given.get(name);
    if (!value && arity === 'single') return `requires attribute '${name}'`;
    if (value && !unmet && !satisfies(value, constraint)) unmet = properties[i];
  }
  return unmet && `attribute '${unmet.name}' failed to satisfy constraint: ${unmet.constraint.summary}`;
}

function checkValues(ir: Store, op: Op, groups: Groups<TypeConstraint>, what: 'operand' | 'result'): Complaint {
  const total = what === 'operand' ? ir.operandCount(op) : ir.resultCount(op);
  for (let group = 0, start = 0; group < groups.all.length; group++) {
    const { name, arity, constraint, sizesProperty } = groups.all[group];
    const end = groups.start(ir, op, group + 1, total);
    // mlir-opt does not check the length of a single value's segment, and reads the wrong operands if it is off.
    if ((arity === 'optional' && end - start > 1) || (arity === 'single' && end - start !== 1)) {
      return `${what} group starting at #${start} requires ${arity === 'single' ? '1' : '0 or 1'} element, but found ${end - start}`;
    }
    const complaint = sizesProperty && checkSizes(ir, op, sizesProperty, end - start, name);
    if (complaint) return complaint;
    for (; start < end; start++) {
      const type = ir.typeOf(what === 'operand' ? ir.operand(op, start) : ir.result(op, start));
      if (constraint.accepts(type)) continue;
      const prefix = arity === 'variadic' || arity === 'nested' ? 'variadic of ' : '';
      return `${what} #${start} must be ${prefix}${constraint.summary}, but got '${type}'`;
    }
  }
}

export function checkPropertiesAndTypes(ir: Store, op: Op, layout: OpLayout): Complaint {
  return (
    checkProperties(ir, op, layout) ||
    checkValues(ir, op, layout.operands, 'operand') ||
    checkValues(ir, op, layout.results, 'result')
  );
}

export function checkRegions(ir: Store, op: Op, { regions }: OpLayout): Complaint {
  const total = ir.regionCount(op);
  for (let group = 0; group < regions.all.length; group++) {
    const { name, constraint } = regions.all[group];
    for (let i = regions.start(ir, op, group, total); i < regions.start(ir, op, group + 1, total); i++) {
      const region = ir.region(op, i);
      if (constraint.accepts(ir.hasOneBlock(region) ? 1 : ir.blocks(region).length)) continue;
      return `region #${i} ('${name}') failed to verify constraint: ${constraint.summary}`;
    }
  }
}
