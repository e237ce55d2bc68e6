import { type Element, Type } from '../ir/element.ts';
import { ElementFold } from '../ir/element-fold.ts';

export interface Alias {
  readonly element: Element;
  /** With its sigil. */
  readonly name: string;
  /** Only trailing locations use it, so it is defined at the end of the file. */
  readonly isDeferred: boolean;
}

const enum Need {
  None,
  Deferred,
  UpFront,
}

/** Zero where neither the element nor anything in it has an alias. An alias is deeper than those that it uses. */
function aliasDepth(element: Element, ofChildren: number[]): number {
  const deepest = ofChildren.reduce((a, b) => Math.max(a, b), 0);
  return deepest > 0 || element.aliasName() !== undefined ? deepest + 1 : 0;
}

/** Chooses the aliases of one printout: `visit` what will be printed, in order, and then `finish`. */
export class AliasTable {
  /** In the order of their definitions. */
  readonly aliases: Alias[] = [];
  private readonly depths = new ElementFold(aliasDepth);
  /** By id. */
  private readonly needs: Need[] = [];
  private readonly found: Element[] = [];
  /** By id. */
  private names: (string | undefined)[] = [];

  /** Whether it, or anything inside it, would get an alias. */
  mayHaveAlias(element: Element): boolean {
    return this.depths.of(element) > 0;
  }

  /** `deferrable` is for an op's trailing location, which may name an alias that is defined later. */
  visit(root: Element, deferrable = false): void {
    const need = deferrable ? Need.Deferred : Need.UpFront;
    if (!this.lacks(root, need)) return;
    const pending = [root];
    for (let element = pending.pop(); element; element = pending.pop()) {
      if (!this.lacks(element, need)) continue;
      if (this.needs[element.id] === Need.None && element.aliasName() !== undefined) this.found.push(element);
      this.needs[element.id] = need;
      const children = element.children();
      for (let i = children.length - 1; i >= 0; i--) pending.push(children[i]);
    }
  }

  /** Orders the aliases by depth, types first, then by name and first use, and numbers those that share a name. */
  finish(): void {
    const entries = this.found.map((element) => ({
      element,
      depth: this.depths.of(element),
      stem: `${element instanceof Type ? '!' : '#'}${element.aliasName()}`,
    }));
    entries.sort((a, b) => a.depth - b.depth || Number(a.stem > b.stem) - Number(a.stem < b.stem));
    this.names = new Array(this.needs.length);
    const counts = new Map<string, number>();
    for (const { element, stem } of entries) {
      const count = counts.get(stem) ?? 0;
      counts.set(stem, count + 1);
      // The underscore keeps the second `#v1` apart from the twelfth `#v`.
      const name = `${stem}${/\d$/.test(stem) ? '_' : ''}${count || ''}`;
      this.names[element.id] = name;
      this.aliases.push({ element, name, isDeferred: this.needs[element.id] === Need.Deferred });
    }
  }

  nameOf(element: Element): string | undefined {
    return this.names[element.id];
  }

  private lacks(element: Element, need: Need): boolean {
    while (this.needs.length <= element.id) this.needs.push(Need.None);
    return this.needs[element.id] < need && this.mayHaveAlias(element);
  }
}
