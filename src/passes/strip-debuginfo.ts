import { AttrTypeReplacer } from '../ir/element-replacer.ts';
import { LocationAttr, unknownLoc } from '../ir/locations.ts';
import { definePass } from './pass.ts';

export const stripDebugInfo = definePass({
  name: 'strip-debuginfo',
  displayName: 'StripDebugInfo',
  summary: 'Make the location of every op and block argument unknown.',
  run(root, _options, { ir, context }) {
    new AttrTypeReplacer(context)
      .addReplacement(LocationAttr, () => unknownLoc)
      .replaceInTree(ir, root, { locations: true, sourceLocationsAs: unknownLoc });
  },
});
