import { locOf } from '../../ir/builder.ts';
import { ElementFold } from '../../ir/element-fold.ts';
import type { Loc, Region } from '../../ir/handles.ts';
import { MAX_CALL_STACK } from '../../ir/limits.ts';
import { CallSiteLoc, type LocationAttr, unknownLoc } from '../../ir/locations.ts';
import { HandleSet, SideTable } from '../../ir/store/side-table.ts';
import type { Store } from '../../ir/store/store.ts';
import { visit } from '../../ir/walk.ts';

/** Records in the locations of inlined ops which calls they came through. */
export class CallStacks {
  private readonly depths = new ElementFold<number>(
    (_, children, depths) => children.reduce((deepest, child) => Math.max(deepest, depths.of(child)), 0) + 1,
  );
  /** By id, the call-site locations that this `extend` has met, and what each became. */
  private readonly seen = new HandleSet<number>();
  private readonly results = new SideTable<number, Loc>();

  constructor(private readonly ir: Store) {}

  /** Puts `callLocation` at the outer end of each location in `body`, unless that has grown too deep. */
  extend(body: Region, callLocation: Loc): void {
    const { ir, depths } = this;
    const caller = ir.locationAttr(callLocation);
    if (caller === unknownLoc) return;
    this.seen.clear();
    const room = MAX_CALL_STACK - depths.of(caller);
    const extended = (location: Loc): Loc => {
      const attribute = ir.locationAttr(location);
      return depths.of(attribute) > room ? location : locOf(this.stacked(attribute, caller));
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

  private stacked(location: LocationAttr, caller: LocationAttr): LocationAttr {
    const { ir, seen, results } = this;
    if (!(location instanceof CallSiteLoc)) return CallSiteLoc.get(ir.context, location, caller);
    if (seen.has(location.id)) return ir.locationAttr(results.get(location.id) as Loc);
    const result = CallSiteLoc.get(ir.context, location.callee, this.stacked(location.caller, caller));
    seen.add(location.id);
    results.set(location.id, locOf(result));
    return result;
  }
}
