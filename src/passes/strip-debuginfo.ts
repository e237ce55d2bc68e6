import { locOf } from '../ir/builder.ts';
import { unknownLoc } from '../ir/locations.ts';
import { visit } from '../ir/walk.ts';
import { definePass } from './pass.ts';

export const stripDebugInfo = definePass({
  name: 'strip-debuginfo',
  displayName: 'StripDebugInfo',
  summary: 'Make the location of every op and block argument unknown.',
  run(root, _options, { ir }) {
    const unknown = locOf(unknownLoc);
    visit(ir, root, {
      beforeOperation: (op) => ir.setLocation(op, unknown),
      beforeBlock(block) {
        for (const argument of ir.arguments(block)) ir.setArgumentLocation(argument, unknown);
      },
    });
  },
});
