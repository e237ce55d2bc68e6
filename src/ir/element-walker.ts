import type { Element } from './element.ts';
import type { WalkOptions, WalkResult } from './walk.ts';

/** A class of elements, which may be abstract: `Type`, `SymbolRefAttr`. */
export type ElementKind<E extends Element> = abstract new (...args: never[]) => E;

/** Walks types and attributes and all inside them, without recursion. Over all its walks it meets each element once. */
export class AttrTypeWalker {
  private readonly callbacks: ((element: Element) => WalkResult)[] = [];
  private readonly visited = new Set<Element>();
  /** Those whose walk ended in an interrupt, which a later walk that meets them repeats. */
  private readonly interrupting = new Set<Element>();

  /** The callback added last runs first. One that answers 'skip' keeps the element from the others. */
  addWalk<E extends Element>(kind: ElementKind<E>, callback: (element: E) => WalkResult): this {
    this.callbacks.unshift((element) => (element instanceof kind ? callback(element) : 'advance'));
    return this;
  }

  /** Returns whether a callback interrupted. */
  walk(root: Element, { order = 'post' }: WalkOptions = {}): boolean {
    if (this.visited.has(root)) return this.interrupting.has(root);
    const path: { readonly element: Element; readonly children: readonly Element[]; next: number }[] = [];
    const enter = (element: Element): boolean => {
      if (this.visited.has(element)) return this.interrupting.has(element);
      this.visited.add(element);
      const result = order === 'pre' ? this.runCallbacks(element) : 'advance';
      path.push({ element, children: result === 'advance' ? element.children() : [], next: 0 });
      return result === 'interrupt';
    };
    let isInterrupted = enter(root);
    while (!isInterrupted && path.length > 0) {
      const step = path.at(-1)!;
      if (step.next < step.children.length) isInterrupted = enter(step.children[step.next++]);
      else if (order === 'post' && this.runCallbacks(step.element) === 'interrupt') isInterrupted = true;
      else path.pop();
    }
    for (const { element } of path) this.interrupting.add(element);
    return isInterrupted;
  }

  private runCallbacks(element: Element): WalkResult {
    for (const callback of this.callbacks) {
      const result = callback(element);
      if (result === 'skip' || result === 'interrupt') return result;
    }
    return 'advance';
  }
}
