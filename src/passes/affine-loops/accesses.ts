// Which memory the ops of a loop may read and write.
import * as affine from '../../dialects/affine/ops.ts';
import * as memref from '../../dialects/memref/ops.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { type Effect, NoMemoryEffect, ownEffects, reads, writes } from '../../ir/interfaces/effects.ts';
import { BaseMemRefType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { walk } from '../../ir/walk.ts';

/** A 'private' buffer is an allocation that only its own views reach. */
type Origin = 'private' | 'allocation' | 'global' | 'argument' | 'unknown';

interface Buffer {
  readonly origin: Origin;
}

/** The origins of the other buffers that may share memory with one of each origin. */
const OVERLAPS: Record<Origin, readonly Origin[]> = {
  private: [],
  allocation: ['unknown'],
  global: ['argument', 'unknown'],
  argument: ['global', 'argument', 'unknown'],
  unknown: ['allocation', 'global', 'argument', 'unknown'],
};

const ANYWHERE: Buffer = { origin: 'unknown' };

/** Traces the memrefs of one function to the buffers that they view. */
export class Buffers {
  /** By value, or by the name of a global. */
  private readonly known = new Map<Value | string, Buffer>();

  constructor(
    private readonly ir: Store,
    private readonly root: Op,
  ) {}

  of(value: Value | undefined): Buffer {
    const { ir, known } = this;
    if (!value) return ANYWHERE;
    const views = new Set<Value>();
    let base = value;
    for (let next: Value | undefined = base; next && !views.has(next); next = this.viewedBy(ir.definingOp(base))) {
      base = next;
      views.add(base);
      if (known.has(base)) break;
    }
    const key = memref.GetGlobal.defining(ir, base)?.name ?? base;
    const buffer = known.get(key) ?? { origin: typeof key === 'string' ? 'global' : this.originOf(base) };
    for (const each of [key, ...views]) known.set(each, buffer);
    return buffer;
  }

  /** The one memref that an op without effects takes, of which any memref that it gives is then a view. */
  private viewedBy(op: Op | undefined): Value | undefined {
    const { ir } = this;
    if (!op || !ir.definition(op).has(NoMemoryEffect) || ir.definition(op).dialectName !== 'memref') return undefined;
    const sources = ir.operands(op).filter((operand) => ir.typeOf(operand) instanceof BaseMemRefType);
    return sources.length === 1 ? sources[0] : undefined;
  }

  private originOf(base: Value): Origin {
    const { ir } = this;
    const op = ir.definingOp(base);
    const block = ir.definingBlock(base)!;
    if (!op) return ir.blockOwner(block) === this.root && ir.isEntryBlock(block) ? 'argument' : 'unknown';
    if (!memref.Alloc.is(ir, op) && !memref.Alloca.is(ir, op)) return 'unknown';
    return this.escapes(base) ? 'allocation' : 'private';
  }

  private escapes(allocation: Value): boolean {
    const { ir } = this;
    const views = new Set([allocation]);
    for (const view of views) {
      for (const user of ir.users(view)) {
        if (memref.ExtractAlignedPointerAsIndex.is(ir, user)) return true;
        if (this.viewedBy(user) === view) {
          for (const result of ir.results(user)) if (ir.typeOf(result) instanceof BaseMemRefType) views.add(result);
        } else if (!accessEffects(ir, user)?.some(({ value }) => value === view)) return true;
      }
    }
    return false;
  }
}

/** A prefetch changes nothing, and a DMA goes on until some later op. */
function accessEffects(ir: Store, op: Op): readonly Effect[] | undefined {
  if (affine.Prefetch.is(ir, op) || memref.Prefetch.is(ir, op)) return [reads(ir.operand(op, 0))];
  if (affine.DmaStart.is(ir, op) || memref.DmaStart.is(ir, op) || memref.Realloc.is(ir, op)) return undefined;
  return ownEffects(ir, op);
}

class Tally extends Map<Buffer | Origin, number> {
  add(buffer: Buffer, amount: number): void {
    for (const key of [buffer, buffer.origin]) this.set(key, (this.get(key) ?? 0) + amount);
  }

  on(buffer: Buffer): number {
    return this.get(buffer) ?? 0;
  }

  /** Those on the other buffers that may share memory with `buffer`. */
  around(buffer: Buffer): number {
    const origins = OVERLAPS[buffer.origin];
    const total = origins.reduce((sum, origin) => sum + (this.get(origin) ?? 0), 0);
    return origins.includes(buffer.origin) ? total - this.on(buffer) : total;
  }
}

/** Counts the accesses inside one op. */
export class Accesses {
  private readonly all = new Tally();
  private readonly writes = new Tally();
  /** By the element that is stored. */
  private readonly stores = new Map<Value, Tally>();

  constructor(
    private readonly ir: Store,
    op: Op,
    private readonly buffers: Buffers,
  ) {
    this.count(op, 1);
  }

  /** For an op that has moved out. */
  remove(op: Op): void {
    this.count(op, -1);
  }

  /** Whether one of these accesses, which loads or stores `element` in `target`, is independent of all the others. */
  isIndependent(kind: 'read' | 'write', target: Value, element: Value): boolean {
    const buffer = this.buffers.of(target);
    const rivals = kind === 'read' ? this.writes : this.all;
    // Should a store of the same element reach the same place, it changes nothing there.
    const harmless = this.stores.get(element)?.around(buffer) ?? 0;
    return rivals.on(buffer) === (kind === 'read' ? 0 : 1) && rivals.around(buffer) === harmless;
  }

  private count(root: Op, amount: number): void {
    const { ir, buffers, stores } = this;
    walk(ir, root, (op) => {
      for (const { kind, value } of accessEffects(ir, op) ?? [writes()]) {
        if (kind === 'allocate') continue;
        this.all.add(buffers.of(value), amount);
        if (kind !== 'read') this.writes.add(buffers.of(value), amount);
      }
      const store = affine.Store.match(ir, op);
      if (!store) return;
      stores.getOrInsertComputed(store.value, () => new Tally()).add(buffers.of(store.memref), amount);
    });
  }
}
