import type { Type } from '../ir/element.ts';
import { type Block, locAtOffset } from '../ir/handles.ts';
import { SideTable } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import { Line, type LineShapes } from './line-shapes.ts';
import type { NameScopes } from './name-scopes.ts';
import type { Scanner } from './scanner.ts';

/** What a label came to. The block's name is the first in its line, and those of the arguments follow. */
interface Label {
  readonly types: readonly Type[];
  /** From the end of the last of those names to the end of the label. */
  readonly tailLength: number;
}

/** Does for `^name(%a: type, ...):` what `OpLines` does for ops. It must be dropped when `shapes` is cleared. */
export class LabelLines {
  private readonly line = new Line();
  /** By shape, one more than the place in `labels`. */
  private readonly places = new SideTable<number>();
  private readonly labels: Label[] = [];

  constructor(
    private readonly ir: Store,
    private readonly scanner: Scanner,
    private readonly scopes: NameScopes,
    private readonly shapes: LineShapes,
  ) {}

  /** Reads the label at the next token and gives its block. With none, the grammar must read it and call `learn`. */
  replay(): Block | undefined {
    const { ir, scanner, scopes, line } = this;
    this.shapes.readLabel(line, scanner.token.start);
    const place = this.places.get(line.shape);
    if (place === 0) return undefined;
    const { types, tailLength } = this.labels[place - 1];
    const { names } = line;
    const block = scopes.defineBlock(names[0]);
    for (let i = 0; i < types.length; i++) {
      scopes.define(names[i + 1], ir.addArgument(block, types[i], locAtOffset(names[i + 1].start)), 1);
    }
    scanner.restartAt(names[types.length].end + tailLength);
    return block;
  }

  learn(block: Block): void {
    const { ir } = this;
    const { shape, names, nameCount, end: lineEnd } = this.line;
    const end = this.scanner.previousEnd;
    const values = ir.arguments(block);
    if (shape === 0 || end > lineEnd) return;
    // What looks like a name may lie in a type.
    if (nameCount > values.length + 1 && names[values.length + 1].start < end) return;
    if (values.some((value, i) => ir.valueLocation(value) !== locAtOffset(names[i + 1].start))) return;
    this.places.set(shape, this.labels.push({ types: ir.typesOf(values), tailLength: end - names[values.length].end }));
  }
}
