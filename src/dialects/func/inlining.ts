import { Br } from '../cf/ops.ts';
import { Call, Func } from './ops.ts';

export function implementInlining(): void {
  Call.implement({ inlining: { isForbidden: (call) => call.no_inline } });
  Func.implement({
    inlining: {
      isForbidden: (func) => func.no_inline,
      jump: (builder, dest, destOperands) => builder.op(Br, { dest, destOperands }),
    },
  });
}
