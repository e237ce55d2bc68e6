import { type Element, Type } from '../ir/element.ts';
import { ElementFold } from '../ir/element-fold.ts';
import { SideTable } from '../ir/store/side-table.ts';
import type { OutputBuffer } from './output-buffer.ts';

const enum Need {
  None,
  Deferred,
  UpFront,
}

/** Zero where neither the element nor anything in it has an alias. An alias is deeper than those that it uses. */
function aliasDepth(element: Element, children: readonly Element[], depths: ElementFold<number>): number {
  let deepest = 0;
  for (let i = 0; i < children.length; i++) deepest = Math.max(deepest, depths.of(children[i]));
  return deepest > 0 || element.aliasName() !== undefined ? deepest + 1 : 0;
}

/** Chooses the aliases of one printout: `visit` what will be printed, in order, and then `finish`. */
export class AliasTable {
  /** The elements that have one. After `finish`, in the order of their definitions. */
  aliased: Element[] = [];
  private readonly depths = new ElementFold(aliasDepth);
  private readonly pending: Element[] = [];
  /** What aliases start with, such as `#map`. */
  private readonly stems: string[] = [];
  // By id:
  private readonly needs = new SideTable<number, Need>();
  /** One more than the index in `stems`. */
  private readonly stemNumbers = new SideTable<number>();
  private readonly suffixes = new SideTable<number>();

  /** Whether it, or anything inside it, would get an alias. */
  mayHaveAlias(element: Element): boolean {
    return this.depths.of(element) > 0;
  }

  /** `deferrable` is for an op's trailing location, which may name an alias that is defined later. */
  visit(root: Element, deferrable = false): void {
    const need = deferrable ? Need.Deferred : Need.UpFront;
    if (!this.lacks(root, need)) return;
    const { pending, needs } = this;
    pending.push(root);
    for (let element = pending.pop(); element; element = pending.pop()) {
      if (!this.lacks(element, need)) continue;
      if (needs.get(element.id) === Need.None && element.aliasName() !== undefined) this.aliased.push(element);
      needs.set(element.id, need);
      const children = element.children();
      for (let i = children.length - 1; i >= 0; i--) pending.push(children[i]);
    }
  }

  /** Orders the aliases by depth, types first, then by name and first use, and numbers those that share a name. */
  finish(): void {
    const byDepth: Map<string, Element[]>[] = [];
    for (const element of this.aliased) {
      const depth = this.depths.of(element);
      const stem = `${element instanceof Type ? '!' : '#'}${element.aliasName()}`;
      byDepth[depth] ??= new Map();
      const group = byDepth[depth].get(stem);
      if (group) group.push(element);
      else byDepth[depth].set(stem, [element]);
    }
    this.aliased = [];
    const series = new Map<string, { stemNumber: number; count: number }>();
    for (const groups of byDepth.filter(Boolean)) {
      for (const stem of [...groups.keys()].sort()) {
        // The underscore keeps the second `#v1` apart from the twelfth `#v`.
        const next = series.get(stem) ?? {
          stemNumber: this.stems.push(/\d$/.test(stem) ? `${stem}_` : stem),
          count: 0,
        };
        series.set(stem, next);
        for (const element of groups.get(stem)!) {
          this.stemNumbers.set(element.id, next.stemNumber);
          this.suffixes.set(element.id, next.count++);
          this.aliased.push(element);
        }
      }
    }
  }

  /** Writes the alias of `element`, if it has one. */
  writeName(out: OutputBuffer, { id }: Element): boolean {
    const stemNumber = this.stemNumbers.get(id);
    if (stemNumber === 0) return false;
    out.text(this.stems[stemNumber - 1]);
    if (this.suffixes.get(id) > 0) out.numbered('', this.suffixes.get(id));
    return true;
  }

  /** Whether only trailing locations use its alias, which is then defined at the end of the file. */
  isDeferred({ id }: Element): boolean {
    return this.needs.get(id) === Need.Deferred;
  }

  private lacks(element: Element, need: Need): boolean {
    return this.needs.get(element.id) < need && this.mayHaveAlias(element);
  }
}
