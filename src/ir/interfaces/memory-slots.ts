// Memory that holds one value, which `mem2reg` can keep in SSA values instead.
import type { Builder } from '../builder.ts';
import type { Type } from '../element.ts';
import type { Value } from '../handles.ts';

/** For an op whose one result points to new memory, and that may go once nothing uses that result. */
export interface MemorySlotHooks<V> {
  /** Absent where the memory holds anything but one value. */
  valueType(op: V): Type | undefined;
  /** Builds what a load gives before the first store. */
  initialValue(builder: Builder, type: Type): Value;
}

/** All that an op does: it reads the whole slot into its one result, or overwrites it with `stored`. */
export interface SlotAccess {
  readonly pointer: Value;
  readonly stored?: Value;
}
