// Transfers that run in the background, each known by an element of a tag memref.
import { AnyMemRef, AnyType, Index } from '../../ir/constraints/types.ts';
import type { Type } from '../../ir/element.ts';
import { defineOp } from '../../ir/op-definition.ts';
import type { OperandName, OpParser } from '../../ir/op-syntax.ts';
import type { Complaint } from '../../ir/ops/hooks.ts';
import { variadic } from '../../ir/ops/spec.ts';
import { MemRefType } from '../../ir/shaped-types.ts';
import { indexType } from '../../ir/types.ts';
import { shapeOf } from '../shared/shapes.ts';
import { printAccess } from './access-ops.ts';

/** The operands are the source and its indices, the same for the destination, a count, the tag, and two strides. */
function verifyTransfer(types: readonly Type[]): Complaint {
  if (types.length < 4) return 'expected at least 4 operands';
  let [next, needed] = [0, 4];
  const areIndices = (count: number): boolean => {
    next += count;
    return types.slice(next - count, next).every((type) => type === indexType);
  };
  for (const role of ['source', 'destination', 'tag']) {
    if (role === 'tag' && !areIndices(1)) return 'expected num elements to be of index type';
    const type = types[next++];
    if (!(type instanceof MemRefType)) return `expected ${role} to be of memref type`;
    needed += type.shape.length;
    if (types.length < needed) return `expected at least ${needed} operands`;
    if (!areIndices(type.shape.length)) return `expected ${role} indices to be of index type`;
  }
  if (types.length !== needed && types.length !== needed + 2) return 'incorrect number of operands';
  if (!areIndices(2)) return 'expected stride and num elements per stride to be of type index';
}

function parseAccess(parser: OpParser): OperandName[] {
  return [parser.operand(), ...parser.operands('[]')];
}

export const DmaStart = defineOp('memref.dma_start', {
  summary: 'Starts to copy elements from one memref to another.',
  operands: { operands: variadic(AnyType) },
  verifyTypes: ({ ir, op }) => verifyTransfer(ir.operandTypes(op)),
  parse(parser) {
    const source = parseAccess(parser);
    parser.expect(',');
    const destination = parseAccess(parser);
    parser.expect(',');
    destination.push(parser.operand());
    parser.expect(',');
    const tag = parseAccess(parser);
    const strides = parser.accept(',') ? parser.operands() : [];
    if (strides.length !== 0 && strides.length !== 2) {
      parser.fail('expected two stride related operands', parser.nameOffset);
    }
    const attributes = parser.attrDict();
    parser.expect(':');
    const types = parser.types();
    if (types.length !== 3) parser.fail('fewer/more types expected', parser.nameOffset);
    const operands = [source, destination, tag.concat(strides)].flatMap((names, group) =>
      names.map((name, i) => parser.resolve(name, i === 0 ? types[group] : indexType)),
    );
    return { operands, attributes };
  },
  print({ ir, op, operands }, printer) {
    const types: Type[] = [];
    for (let next = 0; next < operands.length;) {
      printer.text(next === 0 ? ' ' : ', ');
      const value = operands[next++];
      const type = ir.typeOf(value);
      if (type instanceof MemRefType) {
        printAccess(printer, value, operands.slice(next, next + type.shape.length));
        next += type.shape.length;
        types.push(type);
      } else printer.value(value);
    }
    printer.attrDict(op);
    printer.text(' : ');
    printer.types(types);
  },
});

export const DmaWait = defineOp('memref.dma_wait', {
  summary: 'Waits until a transfer is complete.',
  operands: { tagMemRef: AnyMemRef, tagIndices: variadic(Index), numElements: Index },
  format: '$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)',
  verifyTypes({ ir, tagMemRef, tagIndices }) {
    const rank = shapeOf(ir, tagMemRef).length;
    if (tagIndices.length === rank) return;
    return `expected tagIndices to have the same number of elements as the tagMemRef rank, expected ${rank}, but got ${tagIndices.length}`;
  },
});
