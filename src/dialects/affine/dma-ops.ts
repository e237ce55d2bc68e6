// The ops that copy between memrefs in the background. Each has one flat list of operands, in which a memref is
// followed by the inputs of its map, and keeps the maps among its discardable attributes.
import { AffineMapAttr } from '../../ir/affine/map.ts';
import { DictionaryAttr } from '../../ir/attributes.ts';
import { AnyType } from '../../ir/constraints/types.ts';
import type { Type } from '../../ir/element.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { reads, writes } from '../../ir/interfaces/effects.ts';
import { defineOp } from '../../ir/op-definition.ts';
import type { OperandName, OpParser, OpPrinter } from '../../ir/op-syntax.ts';
import type { Complaint } from '../../ir/ops/hooks.ts';
import { type OpView, variadic } from '../../ir/ops/spec.ts';
import { MemRefType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { indexType } from '../../ir/types.ts';
import type { Verification } from '../../ir/verifier/verification.ts';
import { PossibleRoles } from './roles.ts';
import { printSubscripted, Subscripted } from './syntax.ts';

const START_MAPS = ['src_map', 'dst_map', 'tag_map'];
const WAIT_MAPS = ['tag_map'];

export interface DmaPlace {
  /** Of the attribute that holds `map`. */
  readonly name: string;
  readonly memref: Value;
  readonly map: AffineMapAttr;
  readonly indices: Value[];
}

export interface DmaParts {
  /** The source, the destination and the tag; for a wait, only the tag. */
  readonly places: DmaPlace[];
  /** The number of elements, and then perhaps a stride and the number of elements in each. */
  readonly counts: Value[];
}

const mapNames = (ir: Store, op: Op): string[] => (DmaStart.is(ir, op) ? START_MAPS : WAIT_MAPS);

export function dmaParts(ir: Store, op: Op): DmaParts {
  const counts = ir.operands(op);
  const places = mapNames(ir, op).map((name) => {
    const map = ir.attributes(op).get(name) as AffineMapAttr;
    const [memref, ...indices] = counts.splice(0, 1 + map.inputCount);
    return { name, memref, map, indices };
  });
  return { places, counts };
}

function assemble(
  parser: OpParser,
  names: readonly string[],
  places: readonly Subscripted[],
  types: readonly Type[],
  counts: readonly OperandName[],
): { operands: Value[]; attributes: DictionaryAttr } {
  const operands = places.flatMap((place, i) => {
    const { memref, indices } = place.resolve(types[i]);
    return [memref, ...indices];
  });
  const maps = places.map(({ map }, i) => [names[i], map] as const);
  return {
    operands: operands.concat(parser.resolveAll(counts, indexType)),
    attributes: DictionaryAttr.get(parser.context, maps),
  };
}

function parsePlaces(parser: OpParser, names: readonly string[]): Subscripted[] {
  return names.map(() => {
    const place = new Subscripted(parser);
    parser.expect(',');
    return place;
  });
}

function print({ ir, op }: OpView, printer: OpPrinter): void {
  const { places, counts } = dmaParts(ir, op);
  for (const place of places) {
    printSubscripted(printer, place);
    printer.text(',');
  }
  printer.text(' ');
  printer.values(counts);
  printer.text(' : ');
  printer.types(places.map(({ memref }) => ir.typeOf(memref)));
}

/** The custom syntax has no place for other attributes, nor for the types of the counts. */
function needsGenericForm({ ir, op }: OpView): boolean {
  const { places, counts } = dmaParts(ir, op);
  return ir.attributes(op).size > places.length || counts.some((count) => ir.typeOf(count) !== indexType);
}

const PLACE_NAMES: Record<string, string> = { src_map: 'source', dst_map: 'destination', tag_map: 'tag' };

function verify({ ir, op }: OpView, verification: Verification): Complaint {
  const isStart = DmaStart.is(ir, op);
  const missing = mapNames(ir, op).find((name) => !(ir.attributes(op).get(name) instanceof AffineMapAttr));
  if (missing) return `requires an affine map attribute named '${missing}'`;
  const { places, counts } = dmaParts(ir, op);
  const stray = places.find(({ memref }) => memref && !(ir.typeOf(memref) instanceof MemRefType));
  if (stray) return `expected DMA ${PLACE_NAMES[stray.name]} to be of memref type`;
  if (counts.length !== 1 && !(isStart && counts.length === 3)) return 'incorrect number of operands';
  const roles = verification.cache(PossibleRoles);
  for (const { name, indices } of places) {
    const subject = isStart ? `${name.slice(0, 3)} index` : 'index';
    for (const index of indices) {
      if (ir.typeOf(index) !== indexType)
        return `${subject} to dma_${isStart ? 'start' : 'wait'} must have 'index' type`;
      if (!roles.isDimension(index, op)) return `${subject} must be a valid dimension or symbol identifier`;
    }
  }
}

export const DmaStart = defineOp('affine.dma_start', {
  summary: 'Starts a copy between memrefs, which signals its end through a tag.',
  operands: { operands: variadic(AnyType) },
  parse(parser) {
    const places = parsePlaces(parser, START_MAPS);
    const counts = [parser.operand()].concat(parser.accept(',') ? parser.operands() : []);
    if (counts.length !== 1 && counts.length !== 3) {
      parser.fail('expected two stride related operands', parser.nameOffset);
    }
    parser.expect(':');
    const types = parser.types();
    if (types.length !== 3) parser.fail('expected three types', parser.nameOffset);
    return assemble(parser, START_MAPS, places, types, counts);
  },
  print,
  needsGenericForm,
  verify,
  effects({ ir, op }) {
    const [source, destination, tag] = dmaParts(ir, op).places;
    return [reads(source.memref), writes(destination.memref), reads(tag.memref)];
  },
});

export const DmaWait = defineOp('affine.dma_wait', {
  summary: 'Waits for the copy that signals through a tag.',
  operands: { operands: variadic(AnyType) },
  parse(parser) {
    const places = parsePlaces(parser, WAIT_MAPS);
    const count = parser.operand();
    parser.expect(':');
    const type = parser.type();
    const parts = assemble(parser, WAIT_MAPS, places, [type], [count]);
    return type instanceof MemRefType ? parts : parser.fail('expected tag to be of memref type', parser.nameOffset);
  },
  print,
  needsGenericForm,
  verify,
});
