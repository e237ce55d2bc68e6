import { locOf } from '../../ir/builder.ts';
import { ElementFold } from '../../ir/element-fold.ts';
import type { Loc, Region } from '../../ir/handles.ts';
import { MAX_CALL_STACK } from '../../ir/limits.ts';
import { CallSiteLoc, type LocationAttr, unknownLoc } from '../../ir/locations.ts';
import type { Store } from '../../ir/store/store.ts';
import { visit } from '../../ir/walk.ts';

/** Records in the locations of inlined ops which calls they came through. */
export class CallStacks {
  private readonly depths = new ElementFold<number>(
    (_, children, depths) => children.reduce((deepest, child) => Math.max(deepest, depths.of(child)), 0) + 1,
  );

  constructor(private readonly ir: Store) {}

  /** Puts `callLocation` at the outer end of each location in `body`, unless that has grown too deep. */
  extend(body: Region, callLocation: Loc): void {
    const { ir, depths } = this;
    const caller = ir.locationAttr(callLocation);
    if (caller === unknownLoc) return;
    const known = new Map<LocationAttr, LocationAttr>();
    const stacked = (location: LocationAttr): LocationAttr => {
      if (!(location instanceof CallSiteLoc)) return CallSiteLoc.get(ir.context, location, caller);
      if (!known.has(location))
        known.set(location, CallSiteLoc.get(ir.context, location.callee, stacked(location.caller)));
      return known.get(location)!;
    };
    const room = MAX_CALL_STACK - depths.of(caller);
    const extended = (location: Loc): Loc => {
      const attribute = ir.locationAttr(location);
      return depths.of(attribute) > room ? location : locOf(stacked(attribute));
    };
    visit(
      ir,
      { region: body },
      {
        beforeOperation: (op) => ir.setLocation(op, extended(ir.location(op))),
        beforeBlock(block) {
          for (const value of ir.arguments(block)) ir.setArgumentLocation(value, extended(ir.valueLocation(value)));
        },
      },
    );
  }
}
