import type { Block, Op, Region, Value } from '../ir/handles.ts';
import { SourceNames } from '../ir/source-names.ts';
import type { Store } from '../ir/store/store.ts';
import { visit } from '../ir/walk.ts';
import type { PrintOptions } from './options.ts';
import type { OutputBuffer } from './output-buffer.ts';
import { type Names, sanitize } from './value-names.ts';

/** Gives out names in one name space. A new name avoids all that the author wrote anywhere, so those stay free. */
class NamePool {
  private readonly visible = new Set<string>();
  private readonly stack: string[] = [];
  private readonly counters = new Map<string, number>();

  constructor(private readonly authored: ReadonlySet<string>) {}

  /** `own` if it is free here, and else a new name: `bare`, or `prefix` and a number. */
  take(own: string | undefined, prefix: string, bare?: string): string {
    let name = own;
    if (name === undefined || this.visible.has(name)) {
      if (own !== undefined && !/^\d/.test(own)) prefix = `${own}_`;
      name = own === undefined ? bare : undefined;
      while (name === undefined || this.visible.has(name) || this.authored.has(name)) {
        const count = this.counters.get(prefix) ?? 0;
        this.counters.set(prefix, count + 1);
        name = `${prefix}${count}`;
      }
    }
    this.visible.add(name);
    this.stack.push(name);
    return name;
  }

  get size(): number {
    return this.stack.length;
  }

  /** Frees the names taken since there were `size`. */
  releaseTo(size: number): void {
    while (this.stack.length > size) this.visible.delete(this.stack.pop()!);
  }
}

/** Keeps the names from the source, and gives new values and blocks names that clash with none. */
export class AuthoredNames implements Names {
  private readonly uses = new Map<Value, string>();
  private readonly results = new Map<Op, string>();
  private readonly blocks = new Map<Block, { name: string; number: number }>();
  private readonly source: SourceNames;
  private readonly pool: NamePool;

  constructor(
    private readonly ir: Store,
    root: Op,
    private readonly options: PrintOptions,
  ) {
    this.source = ir.context.extension(SourceNames);
    this.pool = new NamePool(new Set(this.source.values.values()));
    const authoredLabels = new Set(this.source.blocks.values());
    const sizes: number[] = [];
    this.nameResults(root);
    visit(ir, root, {
      beforeRegion: (region) => {
        sizes.push(this.pool.size);
        this.nameRegion(region, new NamePool(authoredLabels));
      },
      afterRegion: () => this.pool.releaseTo(sizes.pop()!),
    });
  }

  writeUse(out: OutputBuffer, value: Value): void {
    out.text(this.uses.get(value) ?? '<<UNKNOWN SSA VALUE>>');
  }

  writeResults(out: OutputBuffer, op: Op): void {
    out.text(this.results.get(op)!);
  }

  writeBlock(out: OutputBuffer, block: Block): void {
    out.text(`^${this.blocks.get(block)?.name ?? 'INVALIDBLOCK'}`);
  }

  blockNumber(block: Block): number {
    return this.blocks.get(block)?.number ?? -1;
  }

  private nameRegion(region: Region, labels: NamePool): void {
    const { ir, source } = this;
    ir.blocks(region).forEach((block, number) => {
      this.blocks.set(block, { name: labels.take(source.blocks.get(block), 'bb'), number });
      for (const argument of ir.arguments(block)) {
        this.uses.set(argument, `%${this.pool.take(source.values.get(argument), number === 0 ? 'arg' : '')}`);
      }
      for (const op of ir.ops(block)) this.nameResults(op);
    });
  }

  private nameResults(op: Op): void {
    const { ir, source } = this;
    const results = ir.results(op);
    const definition = ir.definition(op);
    const isNew = results.length > 0 && !source.values.has(results[0]);
    const hints = isNew && !this.options.generic ? definition.hooks.resultNames?.(definition.view(ir, op)) : undefined;
    const hint = typeof hints === 'string' && hints ? sanitize(hints) : undefined;
    const groups: string[] = [];
    for (let first = 0, end = 1; first < results.length; first = end++) {
      while (end < results.length && !source.values.has(results[end])) end++;
      const name = `%${this.pool.take(source.values.get(results[first]), hint ? `${hint}_` : '', hint)}`;
      for (let i = first; i < end; i++) this.uses.set(results[i], end - first > 1 ? `${name}#${i - first}` : name);
      groups.push(end - first > 1 ? `${name}:${end - first}` : name);
    }
    this.results.set(op, groups.join(', '));
  }
}
