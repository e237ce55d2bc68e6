import type { MemRefType } from '../../ir/shaped-types.ts';
import { Poison } from '../ub/ops.ts';
import { Alloca, Load, Store } from './ops.ts';

/** A stack buffer of one element is a slot. Any index into it can only be zero. */
export function implementMemorySlots(): void {
  Alloca.implement({
    memorySlot: {
      valueType({ ir, memref }) {
        const { shape, elementType } = ir.typeOf(memref) as MemRefType;
        return shape.every((size) => size === 1n) ? elementType : undefined;
      },
      initialValue: (builder, type) => builder.value(Poison, { result: type }),
    },
  });
  Load.implement({ slotAccess: ({ memref }) => ({ pointer: memref }) });
  Store.implement({ slotAccess: ({ memref, value }) => ({ pointer: memref, stored: value }) });
}
