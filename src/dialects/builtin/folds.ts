import { fold } from '../../rewrite/fold.ts';
import { sameItems } from '../shared/shapes.ts';
import { UnrealizedConversionCast } from './ops.ts';

/** cast(x : T to T)  =>  x, and cast(cast(x : T to U) to T)  =>  x */
export const foldCast = fold(UnrealizedConversionCast, ({ ir, op, inputs }) => {
  const types = ir.resultTypes(op);
  if (sameItems(ir.typesOf(inputs), types)) return inputs;
  const inner = inputs.length > 0 ? UnrealizedConversionCast.defining(ir, inputs[0]) : undefined;
  const isRoundTrip = inner && sameItems(inner.outputs, inputs) && sameItems(ir.typesOf(inner.inputs), types);
  return isRoundTrip ? inner.inputs : undefined;
});
