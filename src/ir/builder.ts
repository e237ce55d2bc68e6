import { cloneOp, type Mapping } from './clone.ts';
import type { Context } from './context.ts';
import type { Type } from './element.ts';
import type { Block, Loc, Op, Region, Value } from './handles.ts';
import { FusedLoc, type LocationAttr, unknownLoc } from './locations.ts';
import type { OpDefinition } from './op-definition.ts';
import type { OpView } from './ops/spec.ts';
import type { Store } from './store/store.ts';

export function locOf(location: LocationAttr): Loc {
  return location.id as Loc;
}

export function fuseLocations(ir: Store, locations: readonly Loc[]): Loc {
  if (locations.every((location) => location === locations[0])) return locations[0];
  return locOf(
    FusedLoc.get(
      ir.context,
      locations.map((location) => ir.locationAttr(location)),
    ),
  );
}

/** Creates ops at an insertion point, with a current location. The methods that move the point return the builder. */
export class Builder {
  readonly context: Context;
  /** What new ops and block arguments get. */
  location: Loc = locOf(unknownLoc);
  /** New ops go into `block`, in front of `anchor` or else at the end. With no block they stay detached. */
  block: Block | undefined = undefined;
  anchor: Op | undefined = undefined;

  constructor(readonly ir: Store) {
    this.context = ir.context;
  }

  /** Builds in front of `op` and with its location, as a replacement for it would be built. */
  at(op: Op): this {
    this.location = this.ir.location(op);
    return this.before(op);
  }

  before(op: Op): this {
    return this.moveTo(this.ir.parentBlock(op), op);
  }

  after(op: Op): this {
    return this.moveTo(this.ir.parentBlock(op), this.ir.nextOp(op));
  }

  atStart(block: Block): this {
    return this.moveTo(block, this.ir.firstOp(block));
  }

  atEnd(block: Block): this {
    return this.moveTo(block, undefined);
  }

  /** Runs `build`, and then puts the insertion point and the location back. */
  aside<T>(build: () => T): T {
    const { block, anchor, location } = this;
    const result = build();
    this.moveTo(block, anchor).location = location;
    return result;
  }

  create<V extends OpView, A>(definition: OpDefinition<V, A>, args: NoInfer<A>): V {
    return definition.view(this.ir, this.op(definition, args));
  }

  /** Like `create`, for when only the handle is needed. */
  op<A>(definition: OpDefinition<OpView, A>, args: NoInfer<A>): Op {
    return this.insert(definition.instantiate(this.ir, this.location, args));
  }

  /** Like `create`, for when only the first result is needed. */
  value<A>(definition: OpDefinition<OpView, A>, args: NoInfer<A>): Value {
    return this.ir.result(this.op(definition, args));
  }

  clone(op: Op, mapping?: Mapping): Op {
    return this.insert(cloneOp(this.ir, op, mapping));
  }

  /** Places a new op. */
  insert(op: Op): Op {
    if (this.block) this.ir.insertOp(op, this.block, this.anchor);
    return op;
  }

  /** Adds a block in front of `before`, or at the end of `region`, and goes on building inside it. */
  createBlock(region: Region, argumentTypes: readonly Type[] = [], before?: Block): Block {
    const block = this.ir.createBlock();
    for (const type of argumentTypes) this.ir.addArgument(block, type, this.location);
    this.ir.insertBlock(block, region, before);
    this.atEnd(block);
    return block;
  }

  private moveTo(block: Block | undefined, anchor: Op | undefined): this {
    this.block = block;
    this.anchor = anchor;
    return this;
  }
}
