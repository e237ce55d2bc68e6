// Looking through `memref.cast`.
import { stridesAndOffset } from '../../ir/affine/strides.ts';
import type { Value } from '../../ir/handles.ts';
import { MemRefType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { knowsAllOf } from '../shared/shape-rules.ts';
import { Cast } from './cast-ops.ts';

/** The ranked memref that `value` is a cast of. */
export function rankedCastSource(ir: Store, value: Value): Value | undefined {
  const source = Cast.defining(ir, value)?.source;
  return source && ir.typeOf(source) instanceof MemRefType ? source : undefined;
}

/** The memref that `value` is a cast of, if that cast only forgets sizes, strides or the offset. */
export function preciseCastSource(ir: Store, value: Value): Value | undefined {
  const source = rankedCastSource(ir, value);
  if (!source) return undefined;
  const [precise, vague] = ir.typesOf([source, value]).map((type) => {
    const layout = type instanceof MemRefType && stridesAndOffset(type);
    return layout && [...type.shape, ...layout.strides, layout.offset];
  });
  return precise && vague && knowsAllOf(precise, vague) ? source : undefined;
}
