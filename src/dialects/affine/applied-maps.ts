// One way to read and to change the maps and sets of all affine ops, wherever each keeps them.
import type { AffineExpr } from '../../ir/affine/expr.ts';
import { AffineMapAttr } from '../../ir/affine/map.ts';
import { IntegerSetAttr } from '../../ir/affine/set.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { opError } from '../../ir/op-errors.ts';
import { OperandRange, operandGroup } from '../../ir/ops/operand-range.ts';
import type { Store } from '../../ir/store/store.ts';
import { dmaParts } from './dma-ops.ts';
import { DmaStart, DmaWait, For, If, LegacyApply, Parallel } from './ops.ts';
import { INPUT_COUNT_MISMATCH } from './value-ops.ts';

/** A map or a set that an op holds, with the operands that are its inputs. Stale once the op's operands change. */
export interface AppliedMap {
  /** Of the property or attribute. */
  readonly name: string;
  readonly structure: AffineMapAttr | IntegerSetAttr;
  readonly operands: OperandRange;
}

/** In the order of the operands. None for an op of another dialect. */
export function appliedMaps(ir: Store, op: Op): AppliedMap[] {
  const definition = ir.definition(op);
  const isAffine = definition === LegacyApply || (definition.dialectName === 'affine' && !definition.isOpaque);
  return isAffine ? mapsOfAffineOp(ir, op) : [];
}

function mapsOfAffineOp(ir: Store, op: Op): AppliedMap[] {
  const held = (name: string): AffineMapAttr => (ir.property(op, name) ?? ir.attributes(op).get(name)) as AffineMapAttr;
  const from = (name: string, start: number): AppliedMap => ({
    name,
    structure: held(name),
    operands: new OperandRange(ir, op, start, held(name).inputCount),
  });
  if (For.is(ir, op)) {
    return ['lowerBound', 'upperBound'].map((side) => ({
      name: `${side}Map`,
      structure: held(`${side}Map`),
      operands: operandGroup(ir, op, `${side}Operands`),
    }));
  }
  if (If.is(ir, op)) return [from('condition', 0)];
  if (Parallel.is(ir, op)) {
    const maps = [from('lowerBoundsMap', 0), from('upperBoundsMap', held('lowerBoundsMap').inputCount)];
    if (maps[0].operands.length + maps[1].operands.length <= ir.operandCount(op)) return maps;
    throw opError(ir, op, INPUT_COUNT_MISMATCH);
  }
  if (DmaStart.is(ir, op) || DmaWait.is(ir, op)) {
    let end = 0;
    return dmaParts(ir, op).places.map(({ name, map }) => {
      end += 1 + map.inputCount;
      return from(name, end - map.inputCount);
    });
  }
  if (!LegacyApply.is(ir, op) && !ir.property(op, 'map')) return [];
  return [from('map', ir.operandCount(op) - held('map').inputCount)];
}

/** The results of a map, or the constraints of a set. */
export function exprsOf({ structure }: AppliedMap): readonly AffineExpr[] {
  return structure instanceof AffineMapAttr ? structure.results : structure.constraints;
}

/** Gives the op `exprs` in place of `exprsOf(applied)`, over new inputs. */
export function reapplyMap(
  ir: Store,
  { name, structure, operands }: AppliedMap,
  exprs: readonly AffineExpr[],
  dims: readonly Value[],
  symbols: readonly Value[],
): void {
  const { context } = ir;
  const { op } = operands;
  const changed =
    structure instanceof AffineMapAttr
      ? AffineMapAttr.get(context, dims.length, symbols.length, exprs)
      : IntegerSetAttr.get(context, dims.length, symbols.length, exprs, structure.isEquality);
  if (ir.property(op, name)) ir.setProperty(op, name, changed);
  else ir.setAttributes(op, ir.attributes(op).with(context, name, changed));
  operands.assign(dims.concat(symbols));
}
